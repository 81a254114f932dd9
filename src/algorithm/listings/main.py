import sys


# @class


if __name__ == "__main__":
    answer = Solution().dicesProbability(int(sys.argv[1]))
    print("[" + ",".join(f"{p:.5f}" for p in answer) + "]")
