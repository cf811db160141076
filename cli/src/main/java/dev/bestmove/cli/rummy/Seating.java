package dev.bestmove.cli.rummy;

import dev.bestmove.api.rummy.DealRecord;
import dev.bestmove.api.rummy.RummyRules;
import dev.bestmove.rummy.Deal;
import dev.bestmove.rummy.Objective;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Who plays a game in the terminal, and for what. A person has the first seat, and one bot plays all the others.
 *
 * @param level the level that picked the bot, if one did
 * @param goal what the bot, the hints and the review aim for
 */
record Seating(RummyRules rules, int players, String bot, Optional<String> level, Objective goal) {
    static final int PERSON = 0;

    /** The person's name, on the screen and in a record. */
    static final String YOU = "you";

    /** A seat's name on the screen, which leaves out the bot's skill. */
    String name(int seat) {
        return named(seat, botWithoutSkill());
    }

    /** Completes "You play against ...". */
    String opponent() {
        return level.map(name -> botWithoutSkill() + " at the " + name.strip().toLowerCase(Locale.ROOT) + " level")
                .orElse(bot);
    }

    List<String> names() {
        return IntStream.range(0, players).mapToObj(this::name).toList();
    }

    DealRecord record(Deal deal) {
        return DealRecord.of(
                rules,
                deal,
                IntStream.range(0, players).mapToObj(seat -> named(seat, bot)).toList());
    }

    private String botWithoutSkill() {
        return bot.replaceFirst("(?s):.*", "");
    }

    private String named(int seat, String opponent) {
        String name = opponent.strip().toLowerCase(Locale.ROOT);
        return seat == PERSON ? YOU : players == 2 ? name : name + " " + seat;
    }
}
