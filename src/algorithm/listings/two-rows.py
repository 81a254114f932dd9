class Solution:
    def dicesProbability(self, n):
        last = [0] * (6 * n + 1)
        for s in range(1, 7):
            last[s] = 1  # @seed
        for dice in range(2, n + 1):
            dp = [0] * (6 * n + 1)
            for s in range(dice, 6 * dice + 1):
                for face in range(1, 7):
                    if s - face >= 0:  # @skip
                        dp[s] += last[s - face]  # @add term
            last = dp
        # Sum s is entry s - n of the answer.
        return [w / 6 ** n for w in last[n:]]  # @divide
