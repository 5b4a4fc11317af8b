- kind: sql-injection
  category: security
  severity: medium
  file: Users.java
  code: |2
      import java.sql.*;

      class Users {
          int deactivate(Connection conn, String name) throws SQLException {
    -         try (Statement st = conn.createStatement()) {
    !             return st.executeUpdate("UPDATE users SET active = 0 WHERE name = '" + name + "'");
    +         try (PreparedStatement st = conn.prepareStatement("UPDATE users SET active = 0 WHERE name = ?")) {
    +             st.setString(1, name);
    +             return st.executeUpdate();
              }
          }
      }

- kind: command-injection
  category: security
  severity: medium
  file: Lookup.java
  code: |2
      import java.io.IOException;

      class Lookup {
          Process resolve(String host) throws IOException {
    !         return Runtime.getRuntime().exec("getent hosts " + host);
    +         return Runtime.getRuntime().exec(new String[] {"getent", "hosts", "--", host});
          }
      }

- kind: code-injection
  category: security
  severity: medium
  file: Formulas.java
  code: |2
      import javax.script.*;

      class Formulas {
          Object compute(String formula) throws ScriptException {
              ScriptEngine engine = new ScriptEngineManager().getEngineByName("js");
    !         return engine.eval(formula);
    +         engine.put("text", formula);
    +         return engine.eval("text.length");
          }
      }

- kind: html-injection
  category: security
  severity: medium
  file: Greeting.java
  code: |2
      import jakarta.servlet.http.*;
      import java.io.IOException;
    + import org.owasp.encoder.Encode;

      class Greeting extends HttpServlet {
          @Override
          protected void doGet(HttpServletRequest req, HttpServletResponse resp) throws IOException {
    !         resp.getWriter().println("<h1>Hi " + req.getParameter("name") + "</h1>");
    +         resp.getWriter().println("<h1>Hi " + Encode.forHtml(req.getParameter("name")) + "</h1>");
          }
      }

- kind: unsafe-deserialization
  category: security
  severity: medium
  file: Inbox.java
  code: |2
      import java.io.*;
      import java.net.Socket;

      class Inbox {
          Object receive(Socket socket) throws Exception {
    !         try (ObjectInputStream in = new ObjectInputStream(socket.getInputStream())) {
    !             return in.readObject();
    +         try (DataInputStream in = new DataInputStream(socket.getInputStream())) {
    +             return in.readUTF();
              }
          }
      }

- kind: weak-crypto
  category: security
  severity: medium
  file: Vault.java
  code: |2
      import javax.crypto.Cipher;

      class Vault {
          Cipher cipher() throws Exception {
    !         return Cipher.getInstance("AES/ECB/PKCS5Padding");
    +         return Cipher.getInstance("AES/GCM/NoPadding");
          }
      }

- kind: disabled-tls-check
  category: security
  severity: medium
  file: Partner.java
  code: |2
      import javax.net.ssl.HttpsURLConnection;

      class Partner {
          void configure(HttpsURLConnection connection) {
    !         connection.setHostnameVerifier((host, session) -> true);
    +         connection.setHostnameVerifier(HttpsURLConnection.getDefaultHostnameVerifier());
          }
      }

- kind: comparison
  category: logic
  severity: medium
  file: Roles.java
  code: |2
      class Roles {
          boolean isAdmin(String role) {
    !         return role == "admin";
    +         return "admin".equals(role);
          }
      }

- kind: query-or-request-in-loop
  category: performance
  severity: medium
  file: Billing.java
  code: |2
      import java.util.List;

      class Billing {
          private InvoiceRepository invoiceRepository;

          long total(List<Long> ids) {
              long sum = 0;
    -         for (Long id : ids) {
    !             Invoice invoice = invoiceRepository.findById(id).orElseThrow();
    +         for (Invoice invoice : invoiceRepository.findAllById(ids)) {
                  sum += invoice.getCents();
              }
              return sum;
          }
      }

- kind: blocking-in-async
  category: performance
  severity: medium
  file: Quotes.java
  code: |2
      import reactor.core.publisher.Mono;

      class Quotes {
          Mono<String> quote(Mono<String> symbol, Mono<String> price) {
    !         return symbol.map(name -> name + price.block());
    +         return symbol.zipWith(price, (name, value) -> name + value);
          }
      }

- kind: quadratic-scan
  category: performance
  severity: info
  file: Guests.java
  code: |2
      import java.util.*;

      class Guests {
          int known(List<String> arrivals, List<String> invited) {
              int count = 0;
    +         Set<String> names = new HashSet<>(invited);
              for (String guest : arrivals) {
    !             if (invited.contains(guest)) count++;
    +             if (names.contains(guest)) count++;
              }
              return count;
          }
      }

- kind: string-building
  category: performance
  severity: info
  file: Csv.java
  code: |2
      import java.util.List;

      class Csv {
          String render(List<String> rows) {
    -         String out = "";
    +         StringBuilder out = new StringBuilder();
              for (String row : rows) {
    !             out += row + "\n";
    +             out.append(row).append("\n");
              }
    -         return out;
    +         return out.toString();
          }
      }

- kind: complexity
  category: quality
  severity: info
  file: Fees.java
  code: |2
      class Fees {
    *     int fee(Booking booking) {
              int fee = 0;
    - {{repeat 13}}
    + {{repeat 4}}
              if (booking.hasExtra{{n}}()) fee += booking.price{{n}}();
      {{end}}
              return fee;
          }
      }

- kind: deep-nesting
  category: quality
  severity: info
  file: Rota.java
  code: |2
      class Rota {
    *     void remind(Iterable<Ward> wards) {
              for (Ward ward : wards) {
                  if (ward.isOpen()) {
    !                 for (Shift shift : ward.shifts()) {
    !                     if (shift.isToday()) {
    !                         for (Nurse nurse : shift.nurses()) {
    !                             if (nurse.isAway()) {
    !                                 nurse.remind();
    -                             }
    -                         }
    -                     }
    -                 }
    +                 ward.remind();
                  }
              }
          }
      }

- kind: long-function
  category: quality
  severity: info
  file: Mapper.java
  code: |2
      class Mapper {
    *     void copy(Source source, Target target) {
    - {{repeat 200}}
    + {{repeat 15}}
              target.setField{{n}}(source.getField{{n}}());
      {{end}}
          }
      }

- kind: long-class
  category: quality
  severity: info
  file: Console.java
  code: |2
    * class Console {
          private Bus bus;
    - {{repeat 260}}
    + {{repeat 4}}

          void press{{n}}() {
              bus.send("button{{n}}");
          }
      {{end}}
      }

- kind: missing-docstring
  category: documentation
  severity: info
  file: Names.java
  code: |2
      /** Formats names. */
      public class Names {
    +     /** Returns the name with its first letter in upper case. */
    *     public static String capitalize(String name) {
              if (name.isEmpty()) return name;
              char first = Character.toUpperCase(name.charAt(0));
              return first + name.substring(1);
          }
      }

- kind: misnamed-parameter
  category: documentation
  severity: info
  file: Areas.java
  code: |2
      /** Computes areas. */
      public class Areas {
          /**
           * Measures a square.
           *
    !      * @param length the length of a side
    +      * @param side the length of a side
           * @return the area
           */
    *     public static double square(double side) {
              return side * side;
          }
      }
