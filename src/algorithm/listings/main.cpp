#include <cmath>
#include <cstdio>
#include <map>
#include <string>
#include <vector>
using namespace std;

// @class

int main(int argc, char** argv) {
    if (argc != 2) {
        fputs("Give the number of dice.\n", stderr);
        return 2;
    }
    const char* before = "[";
    for (double p : Solution().dicesProbability(stoi(argv[1]))) {
        printf("%s%.5f", before, fabs(p) < 5e-6 ? 0 : p);  // never -0.00000
        before = ",";
    }
    puts("]");
    return 0;
}
