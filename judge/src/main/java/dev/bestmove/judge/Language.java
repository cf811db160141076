package dev.bestmove.judge;

import dev.bestmove.core.internal.Words;

/** A language of a statement, with the words that stand around its text. */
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

    /** Its name in English, in lower case, as Polygon has it. */
    String word() {
        return Words.name(this);
    }
}
