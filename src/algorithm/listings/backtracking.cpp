class Solution {
public:
    vector<double> dicesProbability(int n) {
        vector<long long> ways(6 * n + 1);
        roll(ways, n, 1, 0);
        vector<double> answer;
        for (int s = n; s <= 6 * n; s++)  // @divide
            answer.push_back(ways[s] / pow(6, n));  // @divide
        return answer;
    }

    void roll(vector<long long>& ways,
              int n, int die, int s) {
        for (int face = 1; face <= 6; face++)  // @choose tally
            if (die < n)
                roll(ways, n, die + 1, s + face);  // @choose
            else
                ways[s + face] += 1;  // @tally
    }
};
