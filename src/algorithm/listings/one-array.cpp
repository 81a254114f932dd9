class Solution {
public:
    vector<double> dicesProbability(int n) {
        // @int32: vector<int> dp(6 * n + 1);
        vector<double> dp(6 * n + 1);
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
        double all = pow(6, n);  // @divide
        vector<double> answer;
        for (int s = n; s <= 6 * n; s++)
            // @int32: answer.push_back((double) dp[s] / all);
            answer.push_back(dp[s] / all);  // @divide
        return answer;
    }
};
