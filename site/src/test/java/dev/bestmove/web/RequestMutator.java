package dev.bestmove.web;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.util.RawValue;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** Makes a seeded mistake in a request: in a field's name, type or text, or in the JSON itself. */
record RequestMutator(Random random) {
    private static final List<String> VALUES = List.of(
            "null true -1 0 2 2.0 1.5 -0.001 1e-9 1e30 1e999 9007199254740993 99999999999999999999 \"\" \"x\" [] [1] [[1,2]] [\"a\"] {} {\"a\":1.50}"
                    .split(" "));
    private static final List<String> TYPED = List.of(
            ("0 1 7 J j r K x - = : , ; | / // # . ? @ ( [ ] { } ' \" \\ \n \r\n \t \0 \u007F \u0085 \u00A0 \u2003 \u200B \u2028"
                            + " \uFEFF \u0301 é ß İ ı × ♠ ♥ █ Ж 日本 ٣ ７ 🃏 joker red Title\n Ход\n")
                    .split(" "));

    String in(ObjectNode good) {
        ObjectNode request = good.deepCopy();
        ObjectNode holder = request;
        Map.Entry<String, JsonNode> field = any(List.copyOf(holder.properties()));
        while (field.getValue() instanceof ObjectNode inner && !inner.isEmpty()) {
            holder = inner;
            field = any(List.copyOf(holder.properties()));
        }
        String name = field.getKey();
        switch (random.nextInt(12)) {
            case 0 -> holder.remove(name);
            case 1 -> holder.set(mistyped(name), holder.remove(name));
            case 2 -> {
                return mistyped(request.toString());
            }
            case 3, 4 -> holder.putRawValue(name, new RawValue(any(VALUES)));
            default -> mistype(holder, name);
        }
        return request.toString();
    }

    private void mistype(ObjectNode holder, String name) {
        JsonNode value = holder.get(name);
        if (value.isTextual()) {
            holder.put(name, mistyped(value.asText()));
        } else if (value.path(0).isTextual()) {
            int index = random.nextInt(value.size());
            holder.withArrayProperty(name).set(index, mistyped(value.get(index).asText()));
        } else {
            holder.putRawValue(name, new RawValue(any(VALUES)));
        }
    }

    private String mistyped(String text) {
        int at = random.nextInt(4) == 0 ? 0 : random.nextInt(text.length() + 1);
        int end = Math.min(text.length(), at + random.nextInt(2));
        return text.substring(0, at) + (random.nextInt(6) == 0 ? " " : any(TYPED)) + text.substring(end);
    }

    private <T> T any(List<T> items) {
        return items.get(random.nextInt(items.size()));
    }
}
