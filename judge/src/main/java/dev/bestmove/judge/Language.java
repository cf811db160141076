package dev.bestmove.judge;

import dev.bestmove.core.internal.Words;

/**
 * A language that statements are written in, with its translations of the fixed headings and of the line that gives the
 * time and memory limits.
 */
enum Language {
    ENGLISH("en", "Example", "Input", "Output", "Time limit: %s s. Memory limit: %s MiB."),
    CROATIAN("hr", "Primjer", "Ulaz", "Izlaz", "Vremensko ograničenje: %s s. Memorijsko ograničenje: %s MiB."),
    ROMANIAN("ro", "Exemplul", "Intrare", "Ieșire", "Limită de timp: %s s. Limită de memorie: %s MiB.");

    final String code;
    final String example;
    final String input;
    final String output;
    final String limits;

    Language(String code, String example, String input, String output, String limits) {
        this.code = code;
        this.example = example;
        this.input = input;
        this.output = output;
        this.limits = limits;
    }

    /** Returns the language's English name in lower case, which is how Polygon names it. */
    String word() {
        return Words.name(this);
    }
}
