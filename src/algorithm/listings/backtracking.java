class Solution {
    public double[] dicesProbability(int n) {
        long[] ways = new long[6 * n + 1];
        roll(ways, n, 1, 0);
        double[] answer = new double[5 * n + 1];
        for (int s = n; s <= 6 * n; s++)  // @divide
            answer[s - n] = ways[s] / Math.pow(6, n);  // @divide
        return answer;
    }

    void roll(long[] ways, int n, int die, int s) {
        for (int face = 1; face <= 6; face++)  // @choose tally
            if (die < n)
                roll(ways, n, die + 1, s + face);  // @choose
            else
                ways[s + face] += 1;  // @tally
    }
}
