class Solution {
    public double[] dicesProbability(int n) {
        // @int32: int[] dp = new int[6 * n + 1];
        double[] dp = new double[6 * n + 1];
        for (int s = 1; s <= 6; s++)
            dp[s] = 1;  // @seed
        for (int dice = 2; dice <= n; dice++)
            // @forward: for (int s = dice; s <= 6 * dice; s++) {
            for (int s = 6 * dice; s >= dice; s--) {
                // @no-reset: // dp[s] = 0;
                dp[s] = 0;  // @add
                for (int face = 1; face <= 6; face++)
                    // @stale: if (s - face >= 1)
                    if (s - face >= dice - 1)  // @skip
                        dp[s] += dp[s - face];  // @add term
            }
        // @int32: int all = 1;
        // @int32: for (int i = 0; i < n; i++) all *= 6;
        double all = Math.pow(6, n);  // @divide
        double[] answer = new double[5 * n + 1];
        for (int s = n; s <= 6 * n; s++)
            // @int32: answer[s - n] = (double) dp[s] / all;
            answer[s - n] = dp[s] / all;  // @divide
        return answer;
    }
}
