#include "ui/model/storage/work.h"

#include <nlohmann/json.hpp>

namespace lens::lesson {
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Source, path, arc, linked)
} // namespace lens::lesson

namespace lens::model {
namespace {

/// The files of an Xcode project may lie outside its folder, which lesson.json itself does not allow.
nlohmann::json manifestToJson(lesson::Manifest manifest) {
    nlohmann::json json{{"sources", std::exchange(manifest.sources, {})},
                        {"prefixHeader", std::exchange(manifest.prefixHeader, {})}};
    json["lesson"] = lesson::writeManifest(manifest);
    return json;
}

lesson::Manifest manifestFromJson(const nlohmann::json& json) {
    lesson::Manifest manifest = lesson::parseManifest(json.at("lesson").get<std::string>());
    json.at("sources").get_to(manifest.sources);
    json.at("prefixHeader").get_to(manifest.prefixHeader);
    return manifest;
}

Work workFromJson(const nlohmann::json& json) {
    Work work;
    work.manifest = manifestFromJson(json.at("manifest"));
    json.at("bundledLesson").get_to(work.bundledLesson);
    json.at("runtime").get_to(work.runtime);
    work.baseline = {json.at("savedTexts").get<Texts>(), manifestFromJson(json.at("savedManifest")),
                     json.value("newNames", Texts())};
    work.isBeingSaved = json.value("isBeingSaved", false);

    driver::Project& project = work.project;
    json.at("name").get_to(project.name);
    project.folder = json.at("folder").get<std::string>();
    project.prefixHeader = work.manifest.prefixHeader;
    project.definitions = work.manifest.definitions;
    Texts texts = json.at("texts").get<Texts>();
    setSources(project, work.manifest.sources, texts);
    for (const driver::SourceFile& source : project.sources) texts.erase(source.path);
    for (const auto& [path, text] : texts) project.headers.push_back({path, text});
    return work;
}

} // namespace

Texts textsOf(const driver::Project& project) {
    Texts texts;
    for (const driver::SourceFile& source : project.sources) texts[source.path] = source.text;
    for (const driver::HeaderFile& header : project.headers) texts[header.path] = header.text;
    return texts;
}

lesson::Manifest describing(lesson::Manifest manifest, const driver::Project& project) {
    manifest.sources.clear();
    for (const driver::SourceFile& source : project.sources)
        manifest.sources.push_back({source.path, source.memory == driver::Memory::Arc, source.isEnabled});
    manifest.prefixHeader = project.prefixHeader;
    manifest.definitions = project.definitions;
    return manifest;
}

void setSources(driver::Project& project, const std::vector<lesson::Source>& sources, const Texts& texts) {
    project.sources.clear();
    for (const lesson::Source& source : sources) {
        const driver::Memory memory = source.arc ? driver::Memory::Arc : driver::Memory::Manual;
        if (const auto text = texts.find(source.path); text != texts.end())
            project.sources.push_back({source.path, text->second, memory, source.linked});
    }
}

std::string serialize(const Work& work) {
    const nlohmann::json json{{"name", work.project.name},
                              {"folder", work.project.folder.string()},
                              {"bundledLesson", work.bundledLesson},
                              {"runtime", work.runtime},
                              {"manifest", manifestToJson(describing(work.manifest, work.project))},
                              {"texts", textsOf(work.project)},
                              {"savedManifest", manifestToJson(work.baseline.manifest)},
                              {"savedTexts", work.baseline.texts},
                              {"newNames", work.baseline.newNames},
                              {"isBeingSaved", work.isBeingSaved}};
    return json.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::optional<Work> deserializeWork(std::string_view bytes) {
    try {
        return workFromJson(nlohmann::json::parse(bytes));
    } catch (const nlohmann::json::exception&) {
        return std::nullopt;
    } catch (const lesson::ManifestError&) {
        return std::nullopt;
    }
}

} // namespace lens::model
