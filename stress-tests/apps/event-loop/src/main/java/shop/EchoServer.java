package shop;

import dev.millrace.Millrace;
import io.netty.bootstrap.ServerBootstrap;
import io.netty.buffer.ByteBuf;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.nio.NioServerSocketChannel;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.time.Duration;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import org.apache.logging.log4j.LogManager;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.slf4j.MDC;
import reactor.blockhound.BlockHound;

/**
 * Echoes bytes and logs five lines for each, first with the console held and then with it moving.
 * Prints each blocking call that BlockHound saw on the event loop, whose name is the argument.
 */
public final class EchoServer extends ChannelInboundHandlerAdapter {
  private static final int REQUESTS_A_PHASE = 200;
  private static final CompletableFuture<Void> CONSOLE_MOVES = new CompletableFuture<>();
  private static final Queue<Throwable> BLOCKING_CALLS = new ConcurrentLinkedQueue<>();

  private final Logger log = LoggerFactory.getLogger(EchoServer.class);

  public static void main(String[] args) throws Exception {
    holdConsole();
    // The default callback throws, and a log call would swallow that.
    BlockHound.install(
        hound ->
            hound.blockingMethodCallback(
                method -> {
                  BLOCKING_CALLS.add(new Throwable("blocking call: " + method));
                  CONSOLE_MOVES.complete(null);
                }));
    EchoServer handler = new EchoServer();
    handler.log.info("starting");
    EventLoopGroup loop =
        new MultiThreadIoEventLoopGroup(
            1, new DefaultThreadFactory(args[0], true), NioIoHandler.newFactory());
    Channel server =
        new ServerBootstrap()
            .group(loop)
            .channel(NioServerSocketChannel.class)
            .childHandler(handler)
            .bind(InetAddress.getLoopbackAddress(), 0)
            .sync()
            .channel();
    InetSocketAddress address = (InetSocketAddress) server.localAddress();
    try (Socket client = new Socket(address.getAddress(), address.getPort())) {
      request(client);
      CONSOLE_MOVES.complete(null);
      request(client);
    }
    loop.shutdownGracefully(0, 1, TimeUnit.MINUTES).sync();
    Millrace.flush(Duration.ofMinutes(1));
    Millrace.stats()
        .forEach(
            ring -> System.out.printf("written=%d dropped=%d%n", ring.written(), ring.dropped()));
    BLOCKING_CALLS.forEach(Throwable::printStackTrace);
  }

  private static void request(Socket client) throws IOException {
    for (int i = 0; i < REQUESTS_A_PHASE; i++) {
      client.getOutputStream().write(i);
      if (client.getInputStream().read() != i) {
        throw new IOException("no echo of " + i);
      }
    }
  }

  private static void holdConsole() {
    System.setOut(
        new PrintStream(
            new FilterOutputStream(System.out) {
              @Override
              public void write(byte[] bytes, int offset, int length) throws IOException {
                CONSOLE_MOVES.join();
                out.write(bytes, offset, length);
              }
            }));
  }

  @Override
  public void channelRead(ChannelHandlerContext context, Object message) {
    int request = ((ByteBuf) message).getUnsignedByte(0);
    MDC.put("request", Integer.toString(request));
    log.info("request {}", request);
    log.warn("from {}", context.channel());
    log.error("failed", new IOException("request " + request));
    log.atInfo().addKeyValue("size", 1).log("fluent");
    LogManager.getLogger(EchoServer.class).fatal("at the flush level");
    context.writeAndFlush(message);
  }
}
