class Solution {
    public double[] dicesProbability(int n) {
        double[] last = new double[6 * n + 1];
        for (int s = 1; s <= 6; s++)
            last[s] = 1;  // @seed
        for (int dice = 2; dice <= n; dice++) {
            double[] dp = new double[6 * n + 1];
            for (int s = dice; s <= 6 * dice; s++)
                for (int face = 1; face <= 6; face++)
                    if (s - face >= 0)  // @skip
                        dp[s] += last[s - face];  // @add term
            last = dp;
        }
        double[] answer = new double[5 * n + 1];
        for (int s = n; s <= 6 * n; s++)  // @divide
            answer[s - n] = last[s] / Math.pow(6, n);  // @divide
        return answer;
    }
}
