class Solution {
    double[][] memo;

    public double[] dicesProbability(int n) {
        memo = new double[n + 1][6 * n + 1];
        double[] answer = new double[5 * n + 1];
        for (int s = n; s <= 6 * n; s++)  // @divide
            answer[s - n] = ways(n, s) / Math.pow(6, n);  // @divide
        return answer;
    }

    double ways(int dice, int s) {  // @call
        if (s < dice || s > 6 * dice) return 0;  // @unreachable
        if (dice == 1) return 1;  // @base
        if (memo[dice][s] > 0) return memo[dice][s];  // @recall
        double total = 0;  // @call
        for (int face = 1; face <= 6; face++)
            total += ways(dice - 1, s - face);
        return memo[dice][s] = total;  // @return
    }
}
