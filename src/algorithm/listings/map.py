class Solution:
    def dicesProbability(self, n):
        last = {0: 1}  # @seed
        for dice in range(1, n + 1):
            dp = {}
            for s in last:
                for face in range(1, 7):
                    dp.setdefault(s + face, 0)
                    dp[s + face] += last[s] / 6  # @share
            last = dp
        return [last[s] for s in sorted(last)]  # @divide
