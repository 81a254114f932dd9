class Solution:
    def dicesProbability(self, n):
        dp = [0] * (6 * n + 1)
        for s in range(1, 7):
            dp[s] = 1  # @seed
        for dice in range(2, n + 1):
            # @forward: for s in range(dice, 6 * dice + 1):
            for s in range(6 * dice, dice - 1, -1):
                # @no-reset: # dp[s] = 0
                dp[s] = 0  # @add
                for face in range(1, 7):
                    # @stale: if s - face >= 1:
                    if s - face >= dice - 1:  # @skip
                        dp[s] += dp[s - face]  # @add term
        # Sum s is entry s - n of the answer.
        return [w / 6 ** n for w in dp[n:]]  # @divide
