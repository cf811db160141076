package dev.bestmove.cli.contest;

import java.util.HexFormat;

/** The conventions by which a judge calls a checker or a validator, and reads its verdict. */
enum Judge {
    TESTLIB,
    KATTIS,
    CMS;

    static final int KATTIS_RIGHT = 42;
    static final int KATTIS_WRONG = 43;

    /** Escapes a message to one line of printable ASCII. Some other characters make CMS fail the whole evaluation. */
    static String ascii(String message) {
        StringBuilder plain = new StringBuilder();
        for (int i = 0; i < message.length(); i++) {
            char c = message.charAt(i);
            if (c >= ' ' && c <= '~') {
                plain.append(c);
            } else {
                plain.append("\\u").append(HexFormat.of().toHexDigits(c));
            }
        }
        return plain.toString();
    }
}
