import java.math.*;
import java.util.*;

class Main {
    public static void main(String[] args) {
        StringJoiner text = new StringJoiner(",", "[", "]");
        // String.format would round a tie up, and follow the locale.
        for (double p : new Solution().dicesProbability(Integer.parseInt(args[0])))
            text.add(new BigDecimal(p).setScale(5, RoundingMode.HALF_EVEN).toPlainString());
        System.out.println(text);
    }
}

// @class
