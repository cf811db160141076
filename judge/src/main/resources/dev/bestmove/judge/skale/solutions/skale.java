import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.StringTokenizer;

/**
 * A table gives the best use of 0 to 3 jokers in one suit. Each deal then tries every way to share its jokers out. CMS
 * wants the class to be named as the task is.
 */
public class skale {
    static final String SUITS = "KHTP";

    /** The cards laid, by the suit's jokers and the cards held. Bit r stands for the rank r + 1. */
    static final int[][] BEST = new int[4][1 << 13];

    static void fillTable() {
        for (int held = 0; held < 1 << 13; held++) {
            int starts = held & held >> 1 & held >> 2 & held >> 3;
            BEST[0][held] = starts | starts << 1 | starts << 2 | starts << 3;
        }
        for (int jokers = 1; jokers <= 3; jokers++) {
            for (int held = 0; held < 1 << 13; held++) {
                for (int rank = 0; rank < 13; rank++) {
                    int laid = BEST[jokers - 1][held | 1 << rank];
                    if (Integer.bitCount(laid) > Integer.bitCount(BEST[jokers][held])) {
                        BEST[jokers][held] = laid;
                    }
                }
            }
        }
    }

    /** The most cards that this suit and the later ones can lay, with 16 bits for each suit. */
    static long lay(int[] held, int suit, int jokers) {
        long best = 0;
        for (int used = 0; suit < 4 && used <= jokers; used++) {
            long laid = (long) BEST[used][held[suit]] << 16 * suit | lay(held, suit + 1, jokers - used);
            if (Long.bitCount(laid) > Long.bitCount(best)) {
                best = laid;
            }
        }
        return best;
    }

    public static void main(String[] args) throws IOException {
        fillTable();
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.US_ASCII));
        StringBuilder out = new StringBuilder();
        for (int deals = Integer.parseInt(in.readLine()); deals > 0; deals--) {
            StringTokenizer cards = new StringTokenizer(in.readLine());
            int[] held = new int[4];
            int jokers = 0;
            for (int size = Integer.parseInt(cards.nextToken()); size > 0; size--) {
                String card = cards.nextToken();
                int last = card.length() - 1;
                if (card.equals("J")) {
                    jokers++;
                } else {
                    held[SUITS.indexOf(card.charAt(last))] |= 1 << Integer.parseInt(card.substring(0, last)) - 1;
                }
            }
            long laid = lay(held, 0, jokers);
            out.append(Long.bitCount(laid));
            for (long rest = laid; rest != 0; rest &= rest - 1) {
                int card = Long.numberOfTrailingZeros(rest);
                boolean newRun = rest != laid && (laid >> card - 1 & 1) == 0;
                out.append(newRun ? " | " : " ").append(card % 16 + 1).append(SUITS.charAt(card / 16));
            }
            out.append('\n');
        }
        System.out.print(out);
    }
}
