#include "app/cli/reader_options.h"

#include "core/base/language.h"
#include "core/study/cohort.h"
#include "core/workflows/annotation.h"

namespace gynseg {

CaseArguments::CaseArguments(Command& command)
    : folder(command.study()), caseName(command.keep<QString>()), reader(command.keep<QString>()),
      structure(command.keep(tumourStructure))
{
    command.option("CASE", caseName, "The case's name");
}

void CaseArguments::addReader(Command& command)
{
    command.option("--reader", reader, "The reader; the system account by default");
}

void CaseArguments::addStructure(Command& command)
{
    addReader(command);
    command.option("--structure", structure, "The structure's name; tumour by default");
}

std::pair<std::shared_ptr<Study>, Read> CaseArguments::open() const
{
    const auto study = Study::open(folder);
    study->actAs(reader);
    return {study,
            {caseNamed(*study, caseName), study->reader(),
             structureNamed(structuresOf(*study, 0), structure)}};
}

void reportStatus(Console& console, Study& study, Id caseId)
{
    const Case entry = loadCase(study, caseId);
    const QString reads = entry.hasDraft ? QString() : statusOfReads(study, caseId);
    console.result(QJsonObject{{"case", entry.name},
                               {"ground_truth", entry.groundTruth != 0},
                               {"draft", entry.hasDraft}},
                   entry.name + ": " + (reads.isEmpty() ? entry.maskStatus() : term(reads)));
}

} // namespace gynseg
