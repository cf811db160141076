package dev.bestmove.bench;

import dev.bestmove.rummy.Card;
import dev.bestmove.rummy.Hand;
import dev.bestmove.rummy.Meld;
import dev.bestmove.rummy.Play;
import dev.bestmove.rummy.Position;
import dev.bestmove.rummy.Rules;
import dev.bestmove.rummy.Rummy;
import dev.bestmove.rummy.Scorer;
import dev.bestmove.rummy.Table;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Rummikub turns, from a list of tiles and a list of melds. Every side reads the same turns from a file. */
final class RummikubJobs {
    static final Rules RULES = Rules.RUMMIKUB;

    private RummikubJobs() {}

    record Turn(List<Card> rack, List<Meld> table, boolean opened) {
        static Turn read(String line) {
            String[] parts = line.split(";", -1);
            Position position = Position.of(RULES.hand(parts[0]))
                    .table(RULES.table(parts[1]))
                    .build();
            return new Turn(position.hand(), position.table(), Boolean.parseBoolean(parts[2]));
        }

        String line() {
            return Hand.of(RULES, rack) + ";" + Table.of(RULES, table) + ";" + opened;
        }

        Position position() {
            return Position.of(Hand.of(RULES, rack))
                    .table(Table.of(RULES, table))
                    .opened(opened)
                    .build();
        }
    }

    static Path file(String group) {
        return Path.of("bench/target/turns-" + group + ".txt");
    }

    /** The tiles laid and the penalty left, as one number. */
    static long score(int laid, int penalty) {
        return 10_000L * laid + penalty;
    }

    static Job named(String group, String work) throws IOException {
        Turn[] turns = Files.readAllLines(file(group)).stream().map(Turn::read).toArray(Turn[]::new);
        Scorer scorer = new Scorer();
        return work.equals("score")
                ? Job.of(
                        turns.length,
                        i -> score(scorer.score(turns[i].position()).laid(), scorer.penalty()))
                : new Job(turns.length, 1, i -> read(Rummy.solve(turns[i].position())), i -> checked(turns[i]));
    }

    private static long read(Play play) {
        long sum = (long) play.melds().size() + play.left().size();
        for (int i = 0; i < play.steps().size(); i++) {
            sum += play.steps().get(i).text().length();
        }
        return sum;
    }

    /** Equal plays may differ, so each side's is checked: legal melds, of the table's tiles and those played. */
    private static String checked(Turn turn) {
        Play play = Rummy.solve(turn.position());
        Figures.agree(turn.line(), Rummy.check(Table.of(RULES, play.melds())), List.of());
        Figures.agree(
                turn.line(),
                names(tiles(play.melds())),
                names(Stream.concat(tiles(turn.table), play.played().stream())));
        return Long.toString(score(play.laid(), play.penalty()));
    }

    private static Stream<Card> tiles(List<Meld> melds) {
        return melds.stream().flatMap(meld -> meld.cards().stream());
    }

    private static List<String> names(Stream<Card> tiles) {
        return tiles.map(Card::toString).sorted().toList();
    }
}
