class Solution {
    public double[] dicesProbability(int n) {
        double[][] dp = new double[n + 1][6 * n + 1];
        for (int s = 1; s <= 6; s++)
            dp[1][s] = 1;  // @seed
        for (int dice = 2; dice <= n; dice++)
            for (int s = dice; s <= 6 * dice; s++)
                for (int face = 1; face <= 6; face++)
                    if (s - face >= 0)  // @skip
                        dp[dice][s] += dp[dice-1][s-face];  // @add term
        double[] answer = new double[5 * n + 1];
        for (int s = n; s <= 6 * n; s++)  // @divide
            answer[s - n] = dp[n][s] / Math.pow(6, n);  // @divide
        return answer;
    }
}
