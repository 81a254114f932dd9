class Solution:
    def dicesProbability(self, n):
        size = 6 * n + 1
        dp = [[0] * size for _ in range(n + 1)]
        for s in range(1, 7):
            dp[1][s] = 1  # @seed
        for dice in range(2, n + 1):
            for s in range(dice, 6 * dice + 1):
                for face in range(1, 7):
                    if s - face >= 0:  # @skip
                        dp[dice][s] += dp[dice-1][s-face]  # @add term
        # Sum s is entry s - n of the answer.
        return [w / 6 ** n for w in dp[n][n:]]  # @divide
