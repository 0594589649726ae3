#include "protocol/automap_codec.hpp"
#include "protocol/codec.hpp"
#include "protocol/region_reader.hpp"

namespace vecdoom::protocol {
namespace {

constexpr int kFarthestHorizon = 4 * kLargestSize.height;
constexpr double kFarthestSpriteEdge = 1 << 24;

Fixed read_scale(Field field, double value) {
  const Fixed scale = read_length(field, value);
  if (scale.raw <= 0) fail("{}: is {}, but must be given and be above 0", field, value);
  return scale;
}

int read_horizon(std::optional<int> row, int otherwise) {
  return within("horizon", row.value_or(otherwise), -kFarthestHorizon, kFarthestHorizon);
}

SectorState read_sector_state(const fb::Room& in) {
  return {.floor = read_length("floor", in.floor()),
          .ceiling = read_length("ceiling", in.ceiling()),
          .floor_flat = read_optional_name("floor_flat", in.floor_flat()).value_or(Name{}),
          .ceiling_flat = read_optional_name("ceiling_flat", in.ceiling_flat()).value_or(Name{}),
          .light = in.light(),
          .floor_light = in.floor_light(),
          .ceiling_light = in.ceiling_light()};
}

Tint read_wash(const fb::Wash* in) {
  return in == nullptr ? Tint{} : Tint{{in->red(), in->green(), in->blue()}, in->strength()};
}

Wall::Rounded read_rounded(const fb::Rounded& in) {
  return {read_angle("normal", in.normal()), read_length("distance", in.distance()),
          read_length("column_at_normal", in.column_at_normal()),
          within("contrast", in.contrast(), -1, 1)};
}

/// Reads the parts of one frame, which refer to its size, its camera and each other.
class FrameReader {
 public:
  explicit FrameReader(Visibility& frame) : frame_(frame), regions_(frame) {}

  Camera camera(const fb::Camera& in) const {
    return {
        .position = {read_length("x", in.x()), read_length("y", in.y())},
        .z = read_length("z", in.z()),
        .angle = read_angle("angle", in.angle()),
        .horizon = read_horizon(in.horizon(), frame_.size.height / 2),
        .extralight = read_extralight(in.extralight()),
        .colormap = read_colormap(in.colormap()),
        .colormap_lump = read_optional_name("colormap_lump", in.colormap_lump()).value_or(Name{}),
        .tint = read_wash(in.tint()),
        .fov = read_fov(in.fov())};
  }

  Wall wall(const fb::Wall& in) {
    Wall wall{.seg = in.seg(),
              .x1 = within("x1", in.x1(), 0, frame_.size.width - 1),
              .x2 = within("x2", in.x2(), in.x1(), frame_.size.width - 1),
              .scale1 = read_scale("scale1", in.scale1()),
              .scale2 = read_scale("scale2", in.scale2()),
              .start = {read_length("start_x", in.start_x()), read_length("start_y", in.start_y())},
              .end = {read_length("end_x", in.end_x()), read_length("end_y", in.end_y())},
              .x_offset = read_length("x_offset", in.x_offset()),
              .front = read_table("front", in.front(), read_sector_state),
              .lock = read_enum("lock", in.lock(), Lock::all),
              .usable = in.usable(),
              .window = regions_.from_columns("window", in.window(), in.x1(), in.x2()),
              .translucent = in.translucent().value_or(false),
              .blend_lump = read_optional_name("blend_lump", in.blend_lump()).value_or(Name{})};
    if (in.back() != nullptr) wall.back = read_table("back", in.back(), read_sector_state);
    if (in.rounded() != nullptr) wall.rounded = read_table("rounded", in.rounded(), read_rounded);
    wall.upper = band("upper", wall, in.upper(), in.upper_texture(), in.upper_anchor());
    wall.middle = band("middle", wall, in.middle(), in.middle_texture(), in.middle_anchor());
    wall.lower = band("lower", wall, in.lower(), in.lower_texture(), in.lower_anchor());
    wall.grate = band("grate", wall, in.grate(), in.grate_texture(), in.grate_anchor());
    return wall;
  }

  Plane plane(const fb::Plane& in) {
    Plane plane{.height = read_length("height", in.height()),
                .flat = read_name("flat", in.flat()),
                .light = in.light(),
                .harmful = in.harmful(),
                .x_offset = read_length("x_offset", in.x_offset().value_or(0)),
                .y_offset = read_length("y_offset", in.y_offset().value_or(0)),
                .mirrored = in.mirrored().value_or(false)};
    const bool sky = plane.flat == Name("F_SKY1");
    plane.shows = read_optional_name("shows", in.shows()).value_or(sky ? Name("SKY1") : plane.flat);
    if (in.columns() == nullptr) {
      plane.region = regions_.from_spans(required("spans", in.spans()));
    } else if (in.spans() == nullptr) {
      plane.region = regions_.from_columns(*in.columns());
    } else {
      fail("columns: cannot be given along with spans");
    }
    return plane;
  }

  Sprite sprite(const fb::Sprite& in) {
    const int x1 = within("x1", in.x1(), 0, frame_.size.width);
    const int x2 = within("x2", in.x2(), x1 - 1, frame_.size.width - 1);
    return {.lump = read_name("lump", in.lump()),
            .mirrored = in.mirrored(),
            .role = read_enum("role", in.role(), SpriteRole::weapon),
            .x_scale = read_scale("x_scale", in.x_scale()),
            .y_scale = read_scale("y_scale", in.y_scale()),
            .left = within("left", in.left(), -kFarthestSpriteEdge, kFarthestSpriteEdge),
            .top = read_length("top", in.top()),
            .horizon = read_horizon(in.horizon(), frame_.camera.horizon),
            .light = in.light(),
            .bright = in.bright(),
            .shadow = in.shadow(),
            .translation = read_translation(in.translation()),
            .translucent = in.translucent().value_or(false),
            .clip = regions_.from_columns("clip", in.clip(), x1, x2)};
  }

  Layer layer(const fb::Layer& in) const {
    const Layer layer{read_enum("kind", in.kind(), Layer::Kind::grate), in.index(), in.x1(),
                      in.x2()};
    if (layer.kind == Layer::Kind::sprite) {
      if (layer.index >= frame_.sprites.size()) fail("index: there is no sprite {}", layer.index);
      return layer;
    }
    if (layer.index >= frame_.walls.size() || frame_.walls[layer.index].grate.texture.empty()) {
      fail("index: there is no wall {} with a grate", layer.index);
    }
    const Wall& wall = frame_.walls[layer.index];
    within("x2", layer.x2, within("x1", layer.x1, wall.x1, wall.x2), wall.x2);
    return layer;
  }

 private:
  Band band(const std::string& field, const Wall& wall, const RegionReader::Columns* columns,
            const flatbuffers::String* texture, std::optional<double> anchor) {
    Band band{.texture = read_optional_name(field + "_texture", texture).value_or(Name{})};
    if (band.texture.empty() && flatbuffers::VectorLength(columns) == 0) return band;
    band.anchor = read_length(field + "_anchor", anchor).value_or(wall.front.ceiling);
    band.region = regions_.from_columns(field, &required(field, columns), wall.x1, wall.x2);
    return band;
  }

  Visibility& frame_;
  RegionReader regions_;
};

std::vector<Layer> default_layers(const Visibility& frame) {
  std::vector<Layer> layers;
  for (auto index = static_cast<uint32_t>(frame.walls.size()); index-- > 0;) {
    const Wall& wall = frame.walls[index];
    if (!wall.grate.texture.empty())
      layers.push_back({Layer::Kind::grate, index, wall.x1, wall.x2});
  }
  for (uint32_t index = 0; index < frame.sprites.size(); ++index) {
    const Region clip = frame.sprites[index].clip;
    layers.push_back({Layer::Kind::sprite, index, clip.x1, clip.x2});
  }
  return layers;
}

}  // namespace

template <>
Visibility decode(std::string_view message) {
  const auto& in = verified<fb::Visibility>(message, MessageType::visibility);
  const bool has_view = in.camera() || in.walls() || in.planes() || in.sprites();
  Visibility frame{
      .size = read_size(in.width(), in.height()),
      .map = read_optional_name("map", in.map()).value_or(has_view ? Name("WORLD") : Name{}),
      .tic = in.tic(),
      .overlay = read_overlay(in.hud(), in.screen()),
      .pixels = read_pixel_shape(in.square_pixels()),
      .limit_removing = in.limit_removing(),
      .complevel = read_complevel(in.complevel())};

  frame.automap = read_automap(in.automap(), frame.size);

  FrameReader read(frame);
  if (has_view) {
    frame.camera = read_table("camera", in.camera(), std::bind_front(&FrameReader::camera, &read));
  }
  const auto each = [&](Field field, const auto* tables, auto member) {
    return read_all(field, tables, kMaxItems, std::bind_front(member, &read));
  };
  frame.walls = each("walls", in.walls(), &FrameReader::wall);
  frame.planes = each("planes", in.planes(), &FrameReader::plane);
  frame.sprites = each("sprites", in.sprites(), &FrameReader::sprite);
  frame.layers =
      in.layers() ? each("layers", in.layers(), &FrameReader::layer) : default_layers(frame);
  return frame;
}

}  // namespace vecdoom::protocol
