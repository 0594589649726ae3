// Binary files: one Zstandard stream, flushed after each message. A frame is nearly the one before
// it, which the compressor still remembers, and each flush is a point up to which a file that was
// cut short can be read.

#include <zstd.h>
#include <zstd_errors.h>

#include <array>

#include "protocol/containers.hpp"

namespace vecdoom::protocol {
namespace {

class CompressedSource : public MessageSource {
 public:
  CompressedSource(const std::filesystem::path& path, WarningSink warn)
      : MessageSource(path), path_(path), warn_(std::move(warn)) {}

  std::optional<std::string> next() override {
    frame_ = whole_frames_;
    std::string message(kHeaderBytes, '\0');
    size_t filled = inflate(message, 0);
    if (filled == kHeaderBytes) {
      message.resize(read_header(message).size);
      filled = inflate(message, filled);
    }
    if (filled == message.size()) {
      ++whole_frames_;
      return message;
    }
    if ((filled > 0 || !stream_ended_) && whole_frames_ > 0) {
      warn_(fmt::format("{}: cut short; using its {} whole frames", path_.string(), whole_frames_));
    }
    return std::nullopt;
  }

  std::string place() const override { return fmt::format("frame {}", frame_); }

 private:
  /// Fills `bytes` from `start` on, and returns how far it got before the file ended.
  size_t inflate(std::string& bytes, size_t start) {
    ZSTD_outBuffer output{bytes.data(), bytes.size(), start};
    while (output.pos < output.size) {
      if (input_.pos == input_.size) {
        file_.read(chunk_.data(), static_cast<std::streamsize>(chunk_.size()));
        input_ = {chunk_.data(), static_cast<size_t>(file_.gcount()), 0};
      }
      const size_t before = output.pos;
      const size_t wanted = ZSTD_decompressStream(context_.get(), &output, &input_);
      if (ZSTD_getErrorCode(wanted) == ZSTD_error_prefix_unknown) {
        fail("is not vecdoom's binary form; JSON Lines need a name that ends in .jsonl");
      }
      if (ZSTD_isError(wanted)) fail("the file is damaged: {}", ZSTD_getErrorName(wanted));
      if (input_.size == 0 && output.pos == before) break;
      stream_ended_ = wanted == 0;
    }
    return output.pos;
  }

  std::filesystem::path path_;
  WarningSink warn_;
  std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context_{ZSTD_createDCtx(), ZSTD_freeDCtx};
  std::array<char, 4096> chunk_{};
  ZSTD_inBuffer input_{};
  bool stream_ended_ = false;
  size_t whole_frames_ = 0;
  size_t frame_ = 0;
};

class CompressedSink : public MessageSink {
 public:
  CompressedSink(const std::filesystem::path& path, Saving saving) : MessageSink(path, saving) {
    ZSTD_CCtx_setParameter(context_.get(), ZSTD_c_compressionLevel, kLevel);
    ZSTD_CCtx_setParameter(context_.get(), ZSTD_c_checksumFlag, 1);
  }

 private:
  static constexpr int kLevel = 6;

  std::string contain(std::string_view message) override { return deflate(message, ZSTD_e_flush); }
  std::string ending() override { return deflate({}, ZSTD_e_end); }

  std::string deflate(std::string_view bytes, ZSTD_EndDirective directive) {
    std::string packed(ZSTD_compressBound(bytes.size()), '\0');
    ZSTD_inBuffer input{bytes.data(), bytes.size(), 0};
    ZSTD_outBuffer output{packed.data(), packed.size(), 0};
    if (ZSTD_compressStream2(context_.get(), &output, &input, directive) != 0) {
      throw std::logic_error("Zstandard overran its own bound");
    }
    packed.resize(output.pos);
    return packed;
  }

  std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context_{ZSTD_createCCtx(), ZSTD_freeCCtx};
};

}  // namespace

std::unique_ptr<MessageSource> read_compressed(const std::filesystem::path& path,
                                               WarningSink warn) {
  return std::make_unique<CompressedSource>(path, std::move(warn));
}

std::unique_ptr<MessageSink> write_compressed(const std::filesystem::path& path, Saving saving) {
  return std::make_unique<CompressedSink>(path, saving);
}

}  // namespace vecdoom::protocol
