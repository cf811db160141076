package dev.bestmove.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.bestmove.api.json.Batch;
import dev.bestmove.core.internal.Dice;
import dev.bestmove.core.internal.Words;
import dev.bestmove.rummy.Card;
import dev.bestmove.rummy.Hand;
import dev.bestmove.rummy.Position;
import dev.bestmove.rummy.Rules;
import dev.bestmove.rummy.Scorer;
import dev.bestmove.rummy.SlowRummy;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.IntToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Gin, Okey and Indian rummy, on random hands with a card to discard. */
final class RummyHeats {
    private RummyHeats() {}

    static List<Card> shuffled(Rules rules, Dice dice) {
        List<Card> deck = new ArrayList<>(rules.deck());
        dice.shuffle(deck);
        return deck;
    }

    private static Position[] deals(Rules rules, int count) {
        Dice dice = new Dice(1);
        return Stream.generate(() -> {
                    List<Card> deck = shuffled(rules, dice);
                    Card cut = deck.stream()
                            .skip(20)
                            .filter(card -> !card.isJoker())
                            .findFirst()
                            .orElseThrow();
                    return Position.of(Hand.of(rules, deck.subList(0, rules.handSize() + 1)))
                            .indicator(rules.wilds() == Rules.Wilds.INDICATOR ? cut.toString() : "")
                            .wild(rules.wilds() == Rules.Wilds.RANK ? "" + cut.rank() : "")
                            .build();
                })
                .limit(count)
                .toArray(Position[]::new);
    }

    static Race.Heat gin() {
        Position[] hands = deals(Rules.GIN, 4096);
        Scorer scorer = new Scorer();
        return new Race.Heat(
                "gin, 11 cards",
                "lists the melds and searches their combinations, for each discard",
                hands.length,
                true,
                i -> scorer.score(hands[i]).penalty(),
                i -> ginByMelds(hands[i].hand()));
    }

    private static int ginByMelds(List<Card> hand) {
        int best = deadwood(hand) == 0 ? 0 : Integer.MAX_VALUE;
        for (int i = 0; i < hand.size(); i++) {
            List<Card> rest = new ArrayList<>(hand);
            rest.remove(i);
            best = Math.min(best, deadwood(rest));
        }
        return best;
    }

    private static int deadwood(List<Card> hand) {
        long cards = 0;
        for (Card card : hand) {
            cards |= 1L << 16 * card.suit() + card.rank();
        }
        List<Long> melds = new ArrayList<>();
        for (Card card : hand) {
            long bit = 1L << 16 * card.suit() + card.rank();
            for (long run = 7 * bit; (cards & run) == run; run |= run << 1) {
                melds.add(run);
            }
            long set = cards & 0x0001_0001_0001_0001L << card.rank();
            if (Long.bitCount(set) == 4) {
                melds.add(set ^ bit);
            }
            if (Long.bitCount(set) >= 3 && bit == Long.lowestOneBit(set)) {
                melds.add(set);
            }
        }
        return combine(cards, melds, 0);
    }

    private static int combine(long cards, List<Long> melds, int from) {
        int best = 0;
        for (long rest = cards; rest != 0; rest &= rest - 1) {
            best += Math.min(10, Long.numberOfTrailingZeros(rest) & 15);
        }
        for (int i = from; i < melds.size(); i++) {
            long meld = melds.get(i);
            best = (cards & meld) == meld ? Math.min(best, combine(cards ^ meld, melds, i + 1)) : best;
        }
        return best;
    }

    static Race.Heat twin(String name) {
        Position[] hands = deals(Rules.named(name), 64);
        Scorer scorer = new Scorer();
        return new Race.Heat(
                name + ", " + hands[0].hand().size() + " cards",
                "its slow twin from the tests",
                hands.length,
                true,
                i -> scorer.score(hands[i]).penalty(),
                i -> new SlowRummy(hands[i]).best().penalty());
    }

    static Race.Heat batch() throws IOException {
        byte[] requests = Arrays.stream(deals(Rules.GIN, 1000))
                .map(hand ->
                        "{\"op\":\"rummy.solve\",\"rules\":\"gin\",\"hand\":\"" + Words.spaced(hand.hand()) + "\"}\n")
                .collect(Collectors.joining())
                .getBytes(UTF_8);
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        IntToLongFunction ours = written(out, () -> Batch.run(new ByteArrayInputStream(requests), out));
        ObjectMapper mapper = new ObjectMapper();
        List<byte[]> lines = new String(requests, UTF_8)
                .lines()
                .map(line -> line.getBytes(UTF_8))
                .toList();
        Batch.run(new ByteArrayInputStream(requests), out);
        List<JsonNode> replies = mapper.readerFor(JsonNode.class)
                .<JsonNode>readValues(out.toByteArray())
                .readAll();
        return new Race.Heat(
                "`batch`, 1,000 gin requests",
                "only parsing them and writing the replies",
                1,
                true,
                ours,
                written(out, () -> {
                    int fields = 0;
                    for (int i = 0; i < lines.size(); i++) {
                        fields += mapper.readTree(lines.get(i)).size();
                        out.write(mapper.writeValueAsBytes(replies.get(i)));
                        out.write('\n');
                    }
                    return fields;
                }));
    }

    private static IntToLongFunction written(ByteArrayOutputStream out, Callable<?> job) {
        return i -> {
            out.reset();
            try {
                job.call();
            } catch (Exception e) {
                throw new IllegalStateException(e);
            }
            return out.size();
        };
    }
}
