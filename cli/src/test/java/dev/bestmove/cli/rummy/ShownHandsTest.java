package dev.bestmove.cli.rummy;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bestmove.cli.console.Console;
import dev.bestmove.rummy.Deal;
import dev.bestmove.rummy.Rules;
import dev.bestmove.rummy.Strategy;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Checks that the hands shown after a deal explain the scores that the referee gave. */
class ShownHandsTest {
    private static Deal played(Rules rules, int players, long seed) {
        Deal deal = Deal.of(rules, players, seed);
        while (!deal.isOver()) {
            deal = deal.after(Strategy.named(deal.turn() == 0 ? "patient" : "simple", seed)
                    .choose(deal.view()));
        }
        return deal;
    }

    /** The line of each seat. */
    private static List<String> shown(Deal deal) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Console console =
                new Console(InputStream.nullInputStream(), out, OutputStream.nullOutputStream(), false, false);
        new ShownHands(console, new PlayPrinter(console, "card"), deal).print(seat -> "seat");
        console.flush();
        return out.toString(UTF_8)
                .lines()
                .filter(line -> line.startsWith("  seat"))
                .toList();
    }

    private static int cost(String line) {
        Matcher cost = Pattern.compile("\\((?:deadwood|penalty) (\\d+)\\)").matcher(line);
        return cost.find() ? Integer.parseInt(cost.group(1)) : 0;
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 2})
    void theDeadwoodShownGivesTheScoreOfAKnock(int jokers) {
        Set<Deal.Ending> endings = EnumSet.noneOf(Deal.Ending.class);
        int layOffs = 0;
        for (int seed = 0; seed < 150; seed++) {
            Deal deal = played(Rules.GIN.toBuilder().jokers(jokers).build(), 2, seed);
            List<String> lines = shown(deal);
            endings.add(deal.ending());
            layOffs += lines.toString().contains("laid off") ? 1 : 0;
            int bonus = deal.ending() == Deal.Ending.KNOCK ? 0 : deal.ending() == Deal.Ending.BIG_GIN ? 31 : 25;
            deal.winner()
                    .ifPresent(winner -> assertThat(cost(lines.get(1 - winner)) - cost(lines.get(winner)) + bonus)
                            .as("%s", lines)
                            .isEqualTo(deal.scores().get(winner)));
        }
        assertThat(endings).contains(Deal.Ending.KNOCK, Deal.Ending.UNDERCUT, Deal.Ending.GIN);
        assertThat(layOffs).isPositive();
    }

    @Test
    void eachLoserInAPoolPaysThePenaltyShown() {
        for (int seed = 0; seed < 10; seed++) {
            Deal deal = played(Rules.POOL_101, 3, seed);
            List<String> lines = shown(deal);
            for (int seat = 0; seat < 3; seat++) {
                if (!lines.get(seat).contains("dropped")) {
                    assertThat(-cost(lines.get(seat)))
                            .as("%s", lines)
                            .isEqualTo(deal.scores().get(seat));
                }
            }
        }
    }
}
