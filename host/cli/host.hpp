#pragma once

#include <filesystem>
#include <vector>

#include "cli/commands.hpp"
#include "outputs/cost_models/cost_models.hpp"
#include "pipeline/pipeline.hpp"

namespace vecdoom::cli {

/// A WarningSink.
void log_warning(const std::string& message);

/// Where traced art is kept; empty if the user has no home.
std::filesystem::path art_cache();

void add_size_option(CLI::App& command, std::optional<Size>& size, const std::string& help);

/// --iwad and --file.
struct WadOptions {
  std::filesystem::path iwad;
  std::vector<std::filesystem::path> files;

  void add_to(CLI::App& command);

  /// The IWAD and then the PWADs, where they were found.
  std::vector<std::filesystem::path> find() const;

  /// The same after `others`: all that a command reads.
  std::vector<std::filesystem::path> find_with(std::vector<std::filesystem::path> others) const;

  /// Warnings go to the log.
  wad::Resources load() const;
};

/// --iwad, --file, --art, --max-vectors and --fov.
struct HostOptions {
  WadOptions wads;
  art::LibraryOptions art{.cache = art_cache()};
  pipeline::Options pipeline{.budget_for = budget_for};

  void add_to(CLI::App& command);
};

/// What a command needs to turn scenes into vector lists.
struct Host {
  explicit Host(const HostOptions& options);

  wad::Resources resources;
  art::Library art;
  pipeline::Pipeline pipeline;
};

}  // namespace vecdoom::cli
