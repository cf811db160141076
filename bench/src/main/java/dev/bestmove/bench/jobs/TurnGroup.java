package dev.bestmove.bench.jobs;

import dev.bestmove.rummy.Card;
import dev.bestmove.rummy.Hand;
import dev.bestmove.rummy.Meld;
import dev.bestmove.rummy.Play;
import dev.bestmove.rummy.Rules;
import dev.bestmove.rummy.Rummy;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** The kinds of Rummikub turn that are timed. Each kind generates its own seeded turns. */
public enum TurnGroup {
    GAMES("self-played games"),
    TABLE_0("rack 14, table 0"),
    TABLE_30("rack 14, table 30"),
    TABLE_60("rack 14, table 60"),
    TABLE_80("rack 14, table 80"),
    JOKERS("rack 30 with both jokers");

    private final String title;

    TurnGroup(String title) {
        this.title = title;
    }

    /** What a table calls these turns. */
    public String title() {
        return title;
    }

    /** Generates {@code count} turns. {@link #GAMES} finishes its last game, and so may give a few more. */
    public List<RummikubTurn> turns(int count) {
        Random random = new Random(1);
        List<RummikubTurn> turns = new ArrayList<>();
        while (turns.size() < count) {
            turns.addAll(
                    switch (this) {
                        case GAMES -> game(random);
                        case TABLE_0 -> deal(random, 14, 0, false);
                        case TABLE_30 -> deal(random, 14, 30, false);
                        case TABLE_60 -> deal(random, 14, 60, false);
                        case TABLE_80 -> deal(random, 14, 80, false);
                        case JOKERS -> deal(random, 30, random.nextInt(65), true);
                    });
        }
        return turns;
    }

    /**
     * Deals one turn. To make the table, it melds more and more of the tiles outside the rack, until the melds hold at
     * least {@code table} tiles. With {@code jokers}, the rack gets both jokers.
     */
    private static List<RummikubTurn> deal(Random random, int rack, int table, boolean jokers) {
        List<Card> deck = RandomHands.shuffled(Rules.RUMMIKUB, random);
        deck.sort(Comparator.comparing(card -> !(jokers && card.isJoker())));
        List<Meld> melds = List.of();
        for (int size = table, laid = 0; laid < table && rack + size <= deck.size(); size++) {
            Play play = Rummy.solve(Hand.of(Rules.RUMMIKUB, deck.subList(rack, rack + size)), Rules.RUMMIKUB.table(""));
            melds = play.melds();
            laid = play.laid();
        }
        return List.of(new RummikubTurn(deck.subList(0, rack), melds, true));
    }

    /** The turns of one game between four players. Each player lays as many tiles as possible, or else draws. */
    private static List<RummikubTurn> game(Random random) {
        Deque<Card> pool = new ArrayDeque<>(RandomHands.shuffled(Rules.RUMMIKUB, random));
        List<List<Card>> racks = new ArrayList<>(
                Stream.generate(() -> Stream.generate(pool::pop).limit(14).toList())
                        .limit(4)
                        .toList());
        boolean[] opened = new boolean[4];
        List<Meld> table = List.of();
        List<RummikubTurn> turns = new ArrayList<>();
        for (int player = 0; !pool.isEmpty() && !racks.contains(List.<Card>of()); player = (player + 1) % 4) {
            turns.add(new RummikubTurn(racks.get(player), table, opened[player]));
            Play play = Rummy.solve(turns.get(turns.size() - 1).position());
            table = play.melds();
            opened[player] |= play.laid() > 0;
            racks.set(
                    player,
                    play.laid() > 0
                            ? play.left()
                            : Stream.concat(play.left().stream(), Stream.of(pool.pop()))
                                    .toList());
        }
        return turns;
    }
}
