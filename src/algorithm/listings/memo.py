class Solution:
    def dicesProbability(self, n):
        size = 6 * n + 1
        memo = [[0] * size for _ in range(n + 1)]

        def ways(dice, s):  # @call
            if s < dice or s > 6 * dice:  # @unreachable
                return 0  # @unreachable
            if dice == 1:  # @base
                return 1  # @base
            if memo[dice][s] > 0:  # @recall
                return memo[dice][s]  # @recall
            total = 0  # @call
            for face in range(1, 7):
                total += ways(dice - 1, s - face)
            memo[dice][s] = total  # @return
            return total  # @return

        sums = range(n, size)
        return [ways(n, s) / 6 ** n for s in sums]  # @divide
