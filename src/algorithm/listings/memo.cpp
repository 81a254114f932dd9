class Solution {
    vector<vector<double>> memo;

public:
    vector<double> dicesProbability(int n) {
        memo.assign(n + 1, vector<double>(6 * n + 1));
        vector<double> answer;
        for (int s = n; s <= 6 * n; s++)  // @divide
            answer.push_back(ways(n, s) / pow(6, n));  // @divide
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
};
