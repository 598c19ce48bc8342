package dev.statespace.internal.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.statespace.internal.wording.SafeText;
import java.io.IOException;
import java.io.StringWriter;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Plain values as JSON and back. Jackson's streams start far sooner than its object mapper. */
public final class Json {
  private static final JsonFactory FACTORY = new JsonFactory();

  private Json() {}

  /** Maps, records, lists and plain values, on one line that is safe to print. */
  public static String write(Object value) {
    return write(value, SafeText::isControl);
  }

  /** The same in ASCII, which survives being saved again in another encoding. */
  public static String writeAscii(Object value) {
    return write(value, character -> character > '~');
  }

  /** The fields, if the line is one whole object. They stay the same when written again. */
  public static Optional<Map<String, @Nullable Object>> read(byte[] line) {
    try (JsonParser json = FACTORY.createParser(line)) {
      if (json.nextToken() != JsonToken.START_OBJECT) {
        return Optional.empty();
      }
      Map<String, @Nullable Object> fields = readFields(json);
      return json.nextToken() == null ? Optional.of(fields) : Optional.empty();
    } catch (IOException | NumberFormatException damaged) {
      return Optional.empty();
    }
  }

  private static Map<String, @Nullable Object> readFields(JsonParser json) throws IOException {
    Map<String, @Nullable Object> fields = new LinkedHashMap<>();
    for (String name = json.nextFieldName(); name != null; name = json.nextFieldName()) {
      json.nextToken();
      fields.put(name, readValue(json));
    }
    return fields;
  }

  private static @Nullable Object readValue(JsonParser json) throws IOException {
    return switch (json.currentToken()) {
      case START_OBJECT -> readFields(json);
      case START_ARRAY -> {
        List<@Nullable Object> elements = new ArrayList<>();
        while (json.nextToken() != JsonToken.END_ARRAY) {
          elements.add(readValue(json));
        }
        yield elements;
      }
      case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> json.getNumberValueExact();
      case VALUE_TRUE, VALUE_FALSE -> json.getBooleanValue();
      case VALUE_STRING -> json.getText();
      default -> null;
    };
  }

  private static String write(Object value, IntPredicate escaped) {
    StringWriter text = new StringWriter();
    try (JsonGenerator json = FACTORY.createGenerator(text)) {
      write(json, value);
    } catch (IOException | ReflectiveOperationException e) {
      throw new IllegalArgumentException("JSON holds only plain values", e);
    }
    // Jackson escapes only the controls below the space. Any other can stand only in a string.
    StringBuilder line = new StringBuilder();
    for (char character : text.toString().toCharArray()) {
      if (escaped.test(character)) {
        line.append(String.format("\\u%04X", (int) character));
      } else {
        line.append(character);
      }
    }
    return line.toString();
  }

  private static void write(JsonGenerator json, @Nullable Object value)
      throws IOException, ReflectiveOperationException {
    if (value instanceof Map<?, ?> fields) {
      json.writeStartObject();
      for (Map.Entry<?, ?> field : fields.entrySet()) {
        json.writeFieldName(field.getKey().toString());
        write(json, field.getValue());
      }
      json.writeEndObject();
    } else if (value instanceof Iterable<?> elements) {
      json.writeStartArray();
      for (Object element : elements) {
        write(json, element);
      }
      json.writeEndArray();
    } else if (value instanceof Record record) {
      json.writeStartObject();
      for (RecordComponent component : record.getClass().getRecordComponents()) {
        json.writeFieldName(component.getName());
        Method accessor = component.getAccessor();
        accessor.setAccessible(true);
        write(json, accessor.invoke(record));
      }
      json.writeEndObject();
    } else if (value instanceof Enum<?> constant) {
      json.writeString(constant.name());
    } else if (value instanceof BigDecimal number) {
      json.writeNumber(number.toPlainString());
    } else {
      // Without an object mapper, this takes just strings, numbers, booleans, bytes and null.
      json.writeObject(value);
    }
  }
}
