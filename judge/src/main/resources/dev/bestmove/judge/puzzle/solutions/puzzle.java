import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.StringTokenizer;

/**
 * Two pieces fit when each step up in one is a step down in the other. So count the pieces by their steps. CMS wants
 * the class to be named as the task is.
 */
public class puzzle {
    /** A letter for each step from one column to the next; with a sign of -1, for the opposite steps. */
    static String steps(String piece, int sign) {
        char[] steps = new char[piece.length() - 1];
        for (int i = 0; i < steps.length; i++) {
            steps[i] = (char) ('m' + sign * (piece.charAt(i + 1) - piece.charAt(i)));
        }
        return new String(steps);
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.US_ASCII));
        Map<String, Integer> seen = new HashMap<>();
        long pairs = 0;
        for (int left = Integer.parseInt(in.readLine()); left > 0; ) {
            for (StringTokenizer line = new StringTokenizer(in.readLine()); line.hasMoreTokens(); left--) {
                String piece = line.nextToken();
                pairs += seen.getOrDefault(steps(piece, -1), 0);
                seen.merge(steps(piece, 1), 1, Integer::sum);
            }
        }
        System.out.println(pairs);
    }
}
