package dev.bestmove.match3;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.SeededRandom;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.Set;
import java.util.zip.CRC32;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class AttemptTest {
    private static final Level SMALL = Level.on("? $ ? ? / ? ?:l ? ? / ? ? ? ? / & ? ? @:2")
            .rules(Rules.MODERN)
            .jelly("..../..../.12./....")
            .colours(4)
            .goal(Goal.ITEMS)
            .goal(Goal.collect(2, 50))
            .stars(1, 2, 3)
            .build();
    private static final Level OTHER = Level.on("? ? ? ? / ? ? ? ? / ? ? ? ?")
            .colours(4)
            .goal(Goal.collect(1, 9))
            .build();

    private static String saved(Attempt attempt) {
        return Attempt.save(List.of(attempt));
    }

    /** Another level is saved in between, so that this one is really read from the text. */
    private static Attempt resumed(String state) {
        saved(Attempt.of(OTHER, 0));
        return Attempt.resume(state).get(0);
    }

    @Property(seed = "21", tries = 60)
    void aGameThatIsSavedAfterEveryMoveIsTheSameGame(@ForAll long seed, @ForAll boolean mixed) {
        SeededRandom random = new SeededRandom(seed);
        Level level = RandomLevel.of(Rules.CLASSIC, mixed ? TwinTest.mixture(random) : Set.of(), random).level;
        Attempt kept = Attempt.of(level, 0);
        String state = saved(kept);
        for (int move = 0; move < 8 && !kept.isOver(); move++) {
            Swap swap = Bot.RANDOM.choose(level, kept.game(), random.nextLong());
            Attempt read = resumed(state);
            read.play(swap);
            int cell = (swap.from().row() - 1) * kept.game().board().columns()
                    + swap.from().column()
                    - 1;
            assertThat(kept.act(2 * cell + swap.to().row() - swap.from().row())).isTrue();
            assertThat(read.game().board()).isEqualTo(kept.game().board());
            assertThat(read.level().goals().stream().map(read::left))
                    .isEqualTo(level.goals().stream().map(kept::left).toList());
            state = saved(read);
            assertThat(state).isEqualTo(saved(kept));
        }
    }

    @Test
    void aStateOfFormatOneStillOpens() {
        Attempt attempt = resumed(
                "m1.ACM_ICQgPyA_Cj8gPzpsID8gPwo_ID8gPyA_CiYgPyA_IEA6MgAfLiAuIC4gLgouIC4gLiAuCi4gMSAyIC4KLiAuIC4gL"
                        + "gEBAQEBAAAUBAAAAAEAAAABAAAAAQAAAAEDAAAAAQAAAAIAAAADAAAAAAAAAAAAAAACAAVJVEVNUwAAAAAAAAZDT0xPVVICA"
                        + "AAAMg.ABM46Bg08hjVXY_E5qK8t24DAAAAAAAAAAMAAAAAAA0AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA"
                        + "AAAAAAAAAAAAAAAAAAAAAAAQAMAAIAAwADAAIQBAABAAIAAwEDAQQAACAAIAIAUgBWeocw");
        assertThat(attempt.game().board()).hasToString("1 $ 2 3\n3 2:l 4 1\n2 3 3 4\n& & 2 @:2");
        assertThat(saved(attempt)).isEqualTo(saved(afterOneMove()));
    }

    private static Attempt afterOneMove() {
        Attempt attempt = Attempt.of(SMALL, 1);
        attempt.play(attempt.game().moves().get(0));
        return attempt;
    }

    @Test
    void aChangeToAnyLetterAndACutAnywhereAreRefused() {
        String state = saved(afterOneMove());
        for (int i = 0; i < state.length(); i++) {
            String changed = state.substring(0, i) + (state.charAt(i) == 'A' ? 'B' : 'A') + state.substring(i + 1);
            for (String damaged :
                    List.of(changed, state.substring(0, i), state.substring(0, i) + "A" + state.substring(i))) {
                assertThatThrownBy(() -> Attempt.resume(damaged))
                        .isInstanceOfSatisfying(
                                InputException.class, e -> assertThat(e.field()).isEqualTo("state"));
            }
        }
    }

    /** The checksum is no secret, so the engine must never meet a game that it cannot play. */
    @Property(seed = "22", tries = 3000)
    void aStateWithASoundChecksumIsRefusedOrPlayable(@ForAll long seed, @ForAll boolean simple) {
        SeededRandom random = new SeededRandom(seed);
        Level level =
                simple ? Level.on("????/????/?_??/???@").goal(Goal.score(999)).build() : SMALL;
        String[] parts = saved(Attempt.of(level, 1)).split("\\.", -1);
        byte[][] bytes = {
            Base64.getUrlDecoder().decode(parts[1]), Base64.getUrlDecoder().decode(parts[2])
        };
        byte[] changed = bytes[random.below(4) == 0 ? 0 : 1];
        changed[random.below(changed.length)] = (byte) random.below(random.below(2) == 0 ? 16 : 256);
        Base64.Encoder base64 = Base64.getUrlEncoder().withoutPadding();
        String head = "m1." + base64.encodeToString(bytes[0]) + ".";
        CRC32 sum = new CRC32();
        sum.update(head.getBytes(StandardCharsets.US_ASCII));
        sum.update(bytes[1], 0, bytes[1].length - 4);
        ByteBuffer.wrap(bytes[1]).putInt(bytes[1].length - 4, (int) sum.getValue());
        Attempt attempt;
        try {
            attempt = Attempt.resume(head + base64.encodeToString(bytes[1])).get(0);
        } catch (InputException e) {
            assertThat(e).hasMessageContaining("damaged");
            return;
        }
        for (int move = 0; move < 3 && !attempt.isOver(); move++) {
            if (Match3.moves(attempt.game()).stream().anyMatch(Move::cutOff)) {
                return;
            }
            Game silent = attempt.game();
            silent.apply(0);
            assertThat(attempt.play(attempt.game().moves().get(0)).board()).isEqualTo(silent.board());
        }
    }

    @Test
    void aMoveThatNeverEndsIsTakenBackAfterOthersThatStay() {
        Game game = Level.on("1121/####/3343/####/2242")
                .rules(Rules.MODERN)
                .colours(1)
                .goal(Goal.score(9))
                .build()
                .start(1);
        for (int row : List.of(5, 3)) {
            game.apply(game.moves().indexOf(new Swap(new Cell(row, 3), new Cell(row, 4))));
        }
        Board before = game.board();
        assertThatThrownBy(() -> game.apply(0)).hasMessageContaining("1,000 waves");
        assertThat(game.board()).isEqualTo(before);
        assertThat(game.score()).isEqualTo(6);
    }

    @Test
    void aGameEndsWhenItIsWonOrItsMovesRunOut() {
        Level.Builder row =
                Level.on("1121/####/3343").rules(Rules.PLAIN).moves(1).stars(0, 3, 4);
        Swap swap = new Swap(new Cell(1, 3), new Cell(1, 4));
        Attempt won = Attempt.of(row.goal(Goal.score(3)).build(), 1);
        Attempt lost = Attempt.of(row.goal(Goal.collect(3, 3)).build(), 1);
        for (Attempt attempt : List.of(won, lost)) {
            assertThat(attempt.act(0)).isFalse();
            attempt.play(swap);
            assertThat(attempt.act(20)).isFalse();
        }
        assertThat(List.of(won.stars(), lost.stars())).containsExactly(2, 0);
        assertThatThrownBy(() -> won.play(swap)).hasMessage("the game is over, and was won");
        assertThatThrownBy(() -> lost.play(swap)).hasMessage("the game is over, and was lost");
    }
}
