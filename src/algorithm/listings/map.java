class Solution {
    public double[] dicesProbability(int n) {
        Map<Integer, Double> last = Map.of(0, 1.0);  // @seed
        for (int dice = 1; dice <= n; dice++) {
            Map<Integer, Double> dp = new TreeMap<>();
            for (int s : last.keySet())
                for (int face = 1; face <= 6; face++) {
                    double p = last.get(s) / 6;  // @share
                    dp.merge(s + face, p, Double::sum);  // @share
                }
            last = dp;
        }
        double[] answer = new double[5 * n + 1];
        for (int s : last.keySet())  // @divide
            answer[s - n] = last.get(s);  // @divide
        return answer;
    }
}
