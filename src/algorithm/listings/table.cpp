class Solution {
public:
    vector<double> dicesProbability(int n) {
        vector<double> zeros(6 * n + 1);
        vector<vector<double>> dp(n + 1, zeros);
        for (int s = 1; s <= 6; s++)
            dp[1][s] = 1;  // @seed
        for (int dice = 2; dice <= n; dice++)
            for (int s = dice; s <= 6 * dice; s++)
                for (int face = 1; face <= 6; face++)
                    if (s - face >= 0)  // @skip
                        dp[dice][s] += dp[dice-1][s-face];  // @add term
        vector<double> answer;
        for (int s = n; s <= 6 * n; s++)  // @divide
            answer.push_back(dp[n][s] / pow(6, n));  // @divide
        return answer;
    }
};
