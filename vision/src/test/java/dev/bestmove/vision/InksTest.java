package dev.bestmove.vision;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class InksTest {
    private static final double[] BLACK = {1, 1, 0.98};
    private static final double[] NAVY = {1, 0.94, 0.66};

    private static Glance tile(double[] ink, double... colours) {
        double[] faces = new double[Glance.FACES];
        faces[5] = 1;
        return new Glance(null, 0, faces, colours, null, new Shades(null, ink));
    }

    private static String settled(List<Glance> tiles) {
        return String.join(
                "",
                Arrays.stream(Inks.settle(tiles))
                        .map(chances -> "" + Inks.LETTERS.charAt(Chances.likeliest(chances)))
                        .toList());
    }

    @Test
    void aDarkBlueTileThatLooksBlackAloneTakesTheColourOfItsLikes() {
        List<Glance> tiles = new ArrayList<>(List.of(tile(NAVY, 0.7, 0.3, 0, 0, 0)));
        assertThat(settled(tiles)).isEqualTo("k");
        for (int i = 0; i < 2; i++) {
            tiles.add(tile(NAVY, 0.05, 0.95, 0, 0, 0));
            tiles.add(tile(BLACK, 0.99, 0.01, 0, 0, 0));
        }
        assertThat(settled(tiles)).isEqualTo("bbkbk");
    }

    @Test
    void anOrangeThatLooksRedAloneIsOrangeBesideARealRed() {
        List<Glance> tiles = new ArrayList<>();
        for (double orange : new double[] {0.1, 0.3, 0.2, 0.6}) {
            tiles.add(tile(new double[] {0.2, 0.85, 1}, 0, 0, 1 - orange, orange, 0));
        }
        assertThat(settled(tiles)).isEqualTo("rrrr");
        for (int i = 0; i < 4; i++) {
            tiles.add(tile(new double[] {0.2, 1, 0.92}, 0, 0, 0.99, 0.01, 0));
        }
        assertThat(settled(tiles)).isEqualTo("oooorrrr");
    }

    @Test
    void aSetNeverHasFiveColours() {
        Glance blue = tile(new double[] {1, 0.6, 0.2}, 0, 1, 0, 0, 0);
        Glance orange = tile(new double[] {0.1, 0.45, 1}, 0, 0, 0, 1, 0);
        Glance teal = tile(new double[] {1, 0.55, 0.55}, 0, 0.1, 0, 0, 0.9);
        assertThat(settled(List.of(blue, orange, teal))).isEqualTo("bob");
        assertThat(settled(List.of(orange, teal))).isEqualTo("og");
    }
}
