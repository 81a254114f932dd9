class Solution:
    def dicesProbability(self, n):
        ways = [0] * (6 * n + 1)

        def roll(die, s):
            for face in range(1, 7):  # @choose tally
                if die < n:
                    roll(die + 1, s + face)  # @choose
                else:
                    ways[s + face] += 1  # @tally

        roll(1, 0)
        return [w / 6 ** n for w in ways[n:]]  # @divide
