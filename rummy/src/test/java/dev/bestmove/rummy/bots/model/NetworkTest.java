package dev.bestmove.rummy.bots.model;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** Checks the file format of the trained weights. */
class NetworkTest {
    @Test
    void weightsComeBackFromTheirFileToFiveDecimals() {
        Network network = new Network(new int[] {-80, 0, 25}, 2, 3);
        network.first[0] = new float[] {-83.5f, 0.000_014f, 1.25f};
        network.second[1][3] = -0.000_016f;
        Network read = Network.fromBytes(network.toBytes());
        assertThat(read.binEdges).containsExactly(-80, 0, 25);
        assertThat(read.first).hasDimensions(3, 3);
        assertThat(read.first[0]).containsExactly(-83.5f, 0.000_01f, 1.25f);
        assertThat(read.second[1]).containsExactly(0, 0, 0, -0.000_02f);
    }
}
