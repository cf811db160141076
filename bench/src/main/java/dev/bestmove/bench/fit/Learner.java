package dev.bestmove.bench.fit;

import dev.bestmove.core.internal.SeededRandom;
import dev.bestmove.rummy.bots.model.FeatureRow;
import dev.bestmove.rummy.bots.model.Network;
import java.util.List;

/**
 * Trains a network by TD(lambda) with the Adam optimiser. The training targets for a move come from the predictions for
 * later moves, and from the deal's result.
 */
final class Learner {
    private static final int EPISODES_A_STEP = 16;

    private final Network network;
    private final Network gradient;
    private final Network mean;
    private final Network square;
    private final int bins;
    private final float lambda;
    private int episodes;

    /**
     * Sets the network's weights at random. In each training target, the prediction for the next move has weight
     * {@code 1 - lambda}, and everything later has weight {@code lambda}.
     */
    Learner(Network network, float lambda, SeededRandom random) {
        this.network = network;
        this.lambda = lambda;
        gradient = blank();
        mean = blank();
        square = blank();
        bins = network.binEdges.length - 1;
        for (float[] row : network.first) {
            for (int i = 0; i < row.length; i++) {
                row[i] = random.between(-1000, 1000) / 6000f;
            }
        }
        for (float[] row : network.second) {
            row[row.length - 1] = 0.5f;
        }
    }

    private Network blank() {
        return new Network(network.binEdges, network.first.length - 1, network.first[0].length);
    }

    void learn(Episode episode, double rate) {
        float[] targets = new float[bins];
        for (int i = 0; i < bins; i++) {
            targets[i] =
                    (float) FeatureRow.fractionBelow(episode.result(), network.binEdges[i], network.binEdges[i + 1]);
        }
        for (int step = episode.inputs().size() - 1; step >= 0; step--) {
            learn(
                    episode.inputs().get(step),
                    network.firstOutput(episode.nextSteps().get(step)),
                    targets);
        }
        if (++episodes % EPISODES_A_STEP == 0) {
            step((float) rate);
        }
    }

    /** Adds one move's gradient, and updates the targets for the move before it. */
    private void learn(float[] inputs, int firstOutput, float[] targets) {
        int bias = network.first.length - 1;
        float[] sums = network.first[bias].clone();
        for (int i = 0; i < inputs.length; i++) {
            Network.addTo(sums, inputs[i], network.first[i]);
        }
        float[] outputs = new float[sums.length + 1];
        for (int unit = 0; unit < sums.length; unit++) {
            outputs[unit] = Math.max(0, sums[unit]);
        }
        outputs[sums.length] = 1;
        float[] hiddenGradient = new float[sums.length];
        for (int i = 0; i < bins; i++) {
            float guess = Network.read(network.second[firstOutput + i], sums);
            Network.addTo(gradient.second[firstOutput + i], guess - targets[i], outputs);
            Network.addTo(hiddenGradient, guess - targets[i], network.second[firstOutput + i]);
            targets[i] = lambda * targets[i] + (1 - lambda) * guess;
        }
        for (int unit = 0; unit < sums.length; unit++) {
            hiddenGradient[unit] *= sums[unit] > 0 ? 1 : 0;
        }
        for (int i = 0; i < inputs.length; i++) {
            Network.addTo(gradient.first[i], inputs[i], hiddenGradient);
        }
        Network.addTo(gradient.first[bias], 1, hiddenGradient);
    }

    private void step(float rate) {
        List<float[]> weights = network.rows();
        List<float[]> gradients = gradient.rows();
        List<float[]> means = mean.rows();
        List<float[]> squares = square.rows();
        for (int row = 0; row < weights.size(); row++) {
            float[] slope = gradients.get(row);
            float[] first = means.get(row);
            float[] second = squares.get(row);
            for (int i = 0; i < slope.length; i++) {
                // The small terms keep a dead unit's figures from becoming denormal, which is slow.
                first[i] = 0.9f * first[i] + 0.1f * slope[i] + 1e-20f;
                second[i] = 0.998f * second[i] + 0.002f * slope[i] * slope[i] + 1e-12f;
                weights.get(row)[i] -= rate * first[i] / (float) Math.sqrt(second[i]);
                slope[i] = 0;
            }
        }
    }
}
