/** Reads rummy tiles from a photograph, with two small neural networks. It knows no rules of any game. */
module dev.bestmove.vision {
    requires static org.jspecify;
    requires com.drew.metadata;
    requires java.desktop;
    requires transitive dev.bestmove.core;

    exports dev.bestmove.vision;
}
