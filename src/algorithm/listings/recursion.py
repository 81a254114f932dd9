class Solution:
    def dicesProbability(self, n):
        def ways(dice, s):  # @call
            if s < dice or s > 6 * dice:  # @unreachable
                return 0  # @unreachable
            if dice == 1:  # @base
                return 1  # @base
            total = 0  # @call
            for face in range(1, 7):
                total += ways(dice - 1, s - face)
            return total  # @return

        sums = range(n, 6 * n + 1)
        return [ways(n, s) / 6 ** n for s in sums]  # @divide
