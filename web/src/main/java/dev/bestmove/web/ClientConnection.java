package dev.bestmove.web;

import io.javalin.http.Context;
import java.io.IOException;
import java.net.SocketException;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.SocketChannel;
import org.eclipse.jetty.ee10.servlet.ServletContextRequest;

/** Tells whether the client of a request has closed its connection. */
final class ClientConnection {
    private ClientConnection() {}

    /**
     * The server reads nothing from a connection while it answers on it, so it would only find out when it writes. A
     * socket that is ready to be read, and has nothing to read, has been closed; looking takes no byte from it.
     */
    static boolean hasLeft(Context request) {
        Object transport = ServletContextRequest.getServletContextRequest(request.req())
                .getConnectionMetaData()
                .getConnection()
                .getEndPoint()
                .getTransport();
        if (!(transport instanceof SocketChannel socket)) {
            return false;
        }
        if (!socket.isOpen()) {
            return true;
        }
        try (Selector selector = Selector.open()) {
            socket.register(selector, SelectionKey.OP_READ);
            return selector.selectNow() > 0 && socket.socket().getInputStream().available() == 0;
        } catch (ClosedChannelException | SocketException closed) {
            return true;
        } catch (IOException cannotLook) {
            return false;
        }
    }
}
