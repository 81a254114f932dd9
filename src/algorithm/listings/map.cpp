class Solution {
public:
    vector<double> dicesProbability(int n) {
        map<int, double> last = {{0, 1.0}};  // @seed
        for (int dice = 1; dice <= n; dice++) {
            map<int, double> dp;
            for (auto [s, p] : last)
                for (int face = 1; face <= 6; face++)
                    dp[s + face] += p / 6;  // @share
            last = dp;
        }
        vector<double> answer;
        for (auto [s, p] : last)  // @divide
            answer.push_back(p);  // @divide
        return answer;
    }
};
