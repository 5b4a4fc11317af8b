- kind: sql-injection
  category: security
  severity: medium
  file: Products.java
  code: |2
      import java.util.List;
      import org.springframework.jdbc.core.JdbcTemplate;

      class Products {
          private JdbcTemplate jdbc;

          List<String> named(String brand) {
    !         String sql = String.format("SELECT name FROM products WHERE brand = '%s'", brand);
    !         return jdbc.queryForList(sql, String.class);
    +         String sql = "SELECT name FROM products WHERE brand = ?";
    +         return jdbc.queryForList(sql, String.class, brand);
          }
      }

- kind: command-injection
  category: security
  severity: medium
  file: Backups.java
  code: |2
      import java.io.IOException;

      class Backups {
          Process compress(String file) throws IOException {
    !         return new ProcessBuilder("sh", "-c", "gzip " + file).start();
    +         return new ProcessBuilder("gzip", "--", file).start();
          }
      }

- kind: code-injection
  category: security
  severity: medium
  file: Filters.java
  code: |2
      import org.springframework.expression.ExpressionParser;
      import org.springframework.expression.spel.standard.SpelExpressionParser;
      import org.springframework.web.bind.annotation.*;

      @RestController
      class Filters {
          private final ExpressionParser parser = new SpelExpressionParser();

          @GetMapping("/filter")
          Object apply(@RequestParam String filter) {
    !         return parser.parseExpression(filter).getValue();
    +         return parser.parseExpression("length()").getValue(filter);
          }
      }

- kind: html-injection
  category: security
  severity: medium
  file: Search.java
  code: |2
      import java.io.*;
      import javax.servlet.http.*;
    + import org.apache.commons.text.StringEscapeUtils;

      class Search extends HttpServlet {
          @Override
          protected void doGet(HttpServletRequest request, HttpServletResponse response) throws IOException {
              String term = request.getParameter("q");
              PrintWriter out = response.getWriter();
    !         out.write("<p>Nothing matches " + term + "</p>");
    +         out.write("<p>Nothing matches " + StringEscapeUtils.escapeHtml4(term) + "</p>");
          }
      }

- kind: unsafe-deserialization
  category: security
  severity: medium
  file: Uploads.java
  code: |2
    - import java.beans.XMLDecoder;
    + import com.fasterxml.jackson.databind.ObjectMapper;
      import java.io.*;

      class Uploads {
          Layout read(InputStream upload) throws IOException {
    !         try (XMLDecoder decoder = new XMLDecoder(upload)) {
    !             return (Layout) decoder.readObject();
    -         }
    +         return new ObjectMapper().readValue(upload, Layout.class);
          }
      }

- kind: weak-crypto
  category: security
  severity: medium
  file: Receipts.java
  code: |2
      import java.security.*;

      class Receipts {
    !     private static final String ALGORITHM = "SHA-1";
    +     private static final String ALGORITHM = "SHA-256";

          byte[] digestForSigning(byte[] receipt) throws NoSuchAlgorithmException {
    *         return MessageDigest.getInstance(ALGORITHM).digest(receipt);
          }
      }

- kind: disabled-tls-check
  category: security
  severity: medium
  file: Clients.java
  code: |2
      import org.apache.http.conn.ssl.*;
      import org.apache.http.impl.client.*;

      class Clients {
          CloseableHttpClient create() {
    !         return HttpClients.custom().setSSLHostnameVerifier(NoopHostnameVerifier.INSTANCE).build();
    +         return HttpClients.custom().setSSLHostnameVerifier(new DefaultHostnameVerifier()).build();
          }
      }

- kind: comparison
  category: logic
  severity: medium
  file: Owners.java
  code: |2
      class Owners {
    !     boolean owns(Long userId, Long ownerId) {
    +     boolean owns(long userId, long ownerId) {
    *         return userId == ownerId;
          }
      }

- kind: query-or-request-in-loop
  category: performance
  severity: medium
  file: Stock.java
  code: |2
      import java.util.*;
      import org.springframework.web.client.RestTemplate;

      class Stock {
          private RestTemplate restTemplate;

          List<Level> levels(List<String> skus) {
              List<Level> levels = new ArrayList<>();
    -         for (String sku : skus) {
    !             Level level = restTemplate.getForObject("/stock/{sku}", Level.class, sku);
    +         for (Level level : restTemplate.postForObject("/stock", skus, Level[].class)) {
                  if (level != null) levels.add(level);
              }
              return levels;
          }
      }

- kind: quadratic-scan
  category: performance
  severity: info
  file: Visitors.java
  code: |2
      import java.util.*;

      class Visitors {
          int distinct(String[] addresses) {
    -         List<String> seen = new ArrayList<>();
    +         Set<String> seen = new HashSet<>();
              for (String address : addresses) {
    *             if (!seen.contains(address)) seen.add(address);
              }
              return seen.size();
          }
      }

- kind: string-building
  category: performance
  severity: info
  file: Bodies.java
  code: |2
      import java.io.*;

      class Bodies {
          String read(BufferedReader reader) throws IOException {
    -         String body = "";
    +         StringBuilder body = new StringBuilder();
              String line;
              while ((line = reader.readLine()) != null) {
    !             body = body + line;
    +             body.append(line);
              }
    -         return body;
    +         return body.toString();
          }
      }

- kind: complexity
  category: quality
  severity: info
  file: Claims.java
  history: edited
  code: |2
      class Claims {
    *     int risk(Claim claim) {
              int risk = 0;
      {{repeat 11}}
              if (claim.hasFlag{{n}}()) risk++;
      {{end}}
    !         if (claim.isLate()) risk++;
    !         if (claim.isAbroad()) risk++;
    +         risk += claim.history();
              return risk;
          }
      }

- kind: deep-nesting
  category: quality
  severity: info
  file: Sweeper.java
  code: |2
      class Sweeper {
    *     void sweep(Cache cache) {
              if (cache.isEnabled()) {
                  for (Region region : cache.regions()) {
    !                 if (region.isFull()) {
    !                     while (region.hasNext()) {
    !                         if (region.next().isStale()) {
    !                             if (!region.isLocked()) {
    !                                 region.evict();
    -                             }
    -                         }
    -                     }
    -                 }
    +                 region.evict();
                  }
              }
          }
      }

- kind: long-function
  category: quality
  severity: info
  file: Headers.java
  code: |2
      class Headers {
    *     void write(Row row) {
    - {{repeat 160}}
    + {{repeat 18}}
              row.addCell("Week {{n}}");
      {{end}}
          }
      }

- kind: long-class
  category: quality
  severity: info
  file: Office.java
  code: |2
    * class Office {
          private Desk desk;
    - {{repeat 180}}
    + {{repeat 3}}

          void submitForm{{n}}(Form form) {
              desk.stamp(form);
              desk.file("tray{{n}}", form);
          }
      {{end}}
      }

- kind: missing-docstring
  category: documentation
  severity: info
  file: Scores.java
  code: |2
      /** Summarizes scores. */
      public final class Scores {
    +     /**
    +      * Adds scores up.
    +      *
    +      * @param scores the scores
    +      * @return their sum
    +      */
    *     public int sum(int[] scores) {
              int sum = 0;
              for (int score : scores) sum += score;
              return sum;
          }
      }

- kind: misnamed-parameter
  category: documentation
  severity: info
  file: Notifier.java
  code: |2
      /** Sends notices. */
      public interface Notifier {
          /**
           * Sends one notice.
           *
    !      * @param user who gets it
    +      * @param recipient who gets it
           * @param text what it says
           */
    *     void send(String recipient, String text);
      }
