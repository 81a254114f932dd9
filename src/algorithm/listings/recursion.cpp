class Solution {
public:
    vector<double> dicesProbability(int n) {
        vector<double> answer;
        for (int s = n; s <= 6 * n; s++)  // @divide
            answer.push_back(ways(n, s) / pow(6, n));  // @divide
        return answer;
    }

    long long ways(int dice, int s) {  // @call
        if (s < dice || s > 6 * dice) return 0;  // @unreachable
        if (dice == 1) return 1;  // @base
        long long total = 0;  // @call
        for (int face = 1; face <= 6; face++)
            total += ways(dice - 1, s - face);
        return total;  // @return
    }
};
