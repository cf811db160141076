package dev.bestmove.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bestmove.api.json.Batch;
import dev.bestmove.api.json.Json;
import dev.bestmove.api.json.Reply;
import dev.bestmove.contest.Task;
import dev.bestmove.core.InputException;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.List;

/**
 * The target of the fuzzer Jazzer. The first byte of an input picks one of bestmove's readers, and the other bytes are
 * the text to read. Each input must soon give either an answer or an input error.
 */
public final class Fuzz {
    private static final String LEVEL =
            "'level':{'board':'????\\n????\\n????','jelly':'1...\\n....\\n....','moves':3,'goals':{'score':9}";
    /** Request templates. The input replaces a {@code %} as a JSON string, or a {@code &} as raw JSON. */
    private static final List<String> REQUESTS = List.of(
            "'op':'rummy.solve','rules':'rummikub','hand':%,'table':'r3-5|J k7 o7'",
            "'op':'rummy.solve','rules':'rummikub','hand':'r1 b2 J','table':%",
            "'op':'rummy.solve','rules':'gin','hand':'A-5S 7-JH','table':%",
            "'op':'rummy.advise','rules':'skale','hand':%",
            "'op':'rummy.check','rules':'indian','wild':'7','table':%",
            "'op':'rummy.check','rules':'okey','indicator':'k5','table':%",
            "'op':'rummy.solve','rules':'okey','hand':'r1-13 J','indicator':%",
            "'op':'rummy.solve','rules':'indian','hand':'A-KS','wild':%",
            "'op':'rummy.solve','rules':{'preset':'rummikub',&},'hand':'r1 r2 J','timeLimitMs':20",
            "'op':'rummy.game','rules':'rummikub','seed':3,'actions':['draw','draw',%]",
            "'op':'rummy.game','rules':'gin','actions':['take',%]",
            "'op':'rummy.choose','rules':'gin','samples':2,'view':{'hand':'A-10S','upcard':'7C','log':['0 pass','1 take',%]}",
            "'op':'rummy.choose','rules':'indian','samples':2,'view':{'hand':'A-KS','cut':'7C','pile':'4H',&}",
            "'op':'rummy.choose','rules':'rummikub','samples':2,'view':{'hand':'r1 r2 J',&}",
            "'op':'match3.moves','rules':'classic','settle':true,'timeLimitMs':20,'board':%",
            "'op':'match3.plan','rules':'plain','depth':2,'timeLimitMs':20,'board':%",
            "'op':'match3.play','rules':'tabla','from':[1,1],'to':[1,2],'board':%",
            "'op':'match3.level','file':%",
            "'op':'match3.simulate','games':2,'level':{'board':%,'moves':3,'goals':{'score':9}}",
            "'op':'match3.simulate','games':2," + LEVEL + ",&}",
            "'op':'match3.simulate','games':2,'level':{'board':'????\\n?#??','jelly':%,'moves':3,'goals':{'jelly':true}}",
            "'op':'match3.survey','games':2,'level':{'board':%,'rules':{'preset':'modern','squares':true},'moves':3,'goals':{'items':true}}",
            "'op':'match3.causes','games':2,'cells':true,'level':{'board':%,'rules':'modern','moves':3,'goals':{'score':9}}",
            "'op':'match3.design','games':2,'winRate':0.5,'timeLimitMs':50,'level':{'board':%,'moves':3,'goals':{'score':9}}",
            "'op':'match3.start','level':{'board':'?$??/?#??/????','rules':'modern','moves':3,'goals':{'items':1},'portals':[[[3,1],[1,4]],&]}",
            "'op':'match3.step','from':[1,1],'to':[1,2],'state':%",
            "'op':'pieces.groups','mirror':true,'pieces':%",
            "'op':'pieces.pack','board':'3x4','count':true,'timeLimitMs':20,'pieces':%",
            "'op':'pieces.pack','board':'2x2x3','use':'any','count':true,'timeLimitMs':20,'pieces':[{'shape':%}]",
            "'op':'pieces.hint','board':'3x4','pieces':'trominoes','use':'any','placed':%",
            "'op':'pieces.pack','board':'2x2','pieces':'111 21','use':'some','leave':['1'],'labels':%",
            "'op':'pieces.pack','pieces':'11 12 1','count':true,'board':%",
            "'op':'contest.check','task':'skale','input':'1 4 J 7K 8K 9K','output':%",
            "'op':'contest.check','task':'tabla','input':'1 1','output':%");

    private Fuzz() {}

    public static void fuzzerTestOneInput(byte[] data) throws IOException {
        int choice = data.length == 0 ? 0 : (data[0] & 255) % (REQUESTS.size() + 10);
        byte[] bytes = Arrays.copyOfRange(data, Math.min(1, data.length), data.length);
        if (choice >= 9) {
            String text = new String(bytes, UTF_8);
            String request = choice == 9 ? "" : "{" + REQUESTS.get(choice - 10).replace('\'', '"') + "}";
            request = request.contains("&")
                    ? request.replace("&", text)
                    : request.replace("%", new String(Json.write(text), UTF_8));
            ByteArrayOutputStream out = new ByteArrayOutputStream();
            if (Batch.run(new ByteArrayInputStream(choice == 9 ? bytes : request.getBytes(UTF_8)), out)
                    .contains(Reply.INTERNAL)) {
                throw new AssertionError(request + " gave " + out.toString(UTF_8));
            }
            return;
        }
        Task task = Task.all().get(choice % 3);
        InputStream in = new ByteArrayInputStream(bytes);
        try {
            switch (choice / 3) {
                case 0 -> task.solve(in, OutputStream.nullOutputStream());
                case 1 -> task.validate(in);
                default -> task.explain(in);
            }
        } catch (InputException refused) {
            if (refused.line() == 0) {
                throw new AssertionError("the error names no place", refused);
            }
        }
    }
}
