/* The folder listings/, compiled in. Private to algorithm. */

#pragma once

typedef struct
{
  const char *name;
  const char *text;
} PipsumListingFile;

/* It ends with a row that has no name. */
extern const PipsumListingFile pipsum_listing_files[];
