#include "core/base/language.h"

#include "core/base/error.h"

#include <QLibraryInfo>
#include <QLocale>
#include <QStringList>
#include <QTranslator>
#include <array>

namespace gynseg {

namespace {

// For lupdate.
[[maybe_unused]] constexpr std::array terms{QT_TRANSLATE_NOOP("gynseg::Text", "train"),
                                            QT_TRANSLATE_NOOP("gynseg::Text", "validation"),
                                            QT_TRANSLATE_NOOP("gynseg::Text", "test"),
                                            QT_TRANSLATE_NOOP("gynseg::Text", "queued"),
                                            QT_TRANSLATE_NOOP("gynseg::Text", "running"),
                                            QT_TRANSLATE_NOOP("gynseg::Text", "done"),
                                            QT_TRANSLATE_NOOP("gynseg::Text", "failed"),
                                            QT_TRANSLATE_NOOP("gynseg::Text", "cancelled"),
                                            QT_TRANSLATE_NOOP("gynseg::Text", "paused"),
                                            QT_TRANSLATE_NOOP("gynseg::Text", "sagittal"),
                                            QT_TRANSLATE_NOOP("gynseg::Text", "coronal"),
                                            QT_TRANSLATE_NOOP("gynseg::Text", "axial"),
                                            QT_TRANSLATE_NOOP("gynseg::Text", "pixels"),
                                            QT_TRANSLATE_NOOP("gynseg::Text", "unread"),
                                            QT_TRANSLATE_NOOP("gynseg::Text", "draft"),
                                            QT_TRANSLATE_NOOP("gynseg::Text", "reading"),
                                            QT_TRANSLATE_NOOP("gynseg::Text", "to confirm"),
                                            QT_TRANSLATE_NOOP("gynseg::Text", "to settle"),
                                            QT_TRANSLATE_NOOP("gynseg::Text", "approved"),
                                            QT_TRANSLATE_NOOP("gynseg::Text", "excluded"),
                                            QT_TRANSLATE_NOOP("gynseg::Text", "case"),
                                            QT_TRANSLATE_NOOP("gynseg::Text", "patient"),
                                            QT_TRANSLATE_NOOP("gynseg::Text", "set"),
                                            QT_TRANSLATE_NOOP("gynseg::Text", "status"),
                                            QT_TRANSLATE_NOOP("gynseg::Text", "modality"),
                                            QT_TRANSLATE_NOOP("gynseg::Text", "sequences"),
                                            QT_TRANSLATE_NOOP("gynseg::Text", "readers"),
                                            QT_TRANSLATE_NOOP("gynseg::Text", "reason"),
                                            QT_TRANSLATE_NOOP("gynseg::Text", "Sensitivity"),
                                            QT_TRANSLATE_NOOP("gynseg::Text", "Specificity"),
                                            QT_TRANSLATE_NOOP("gynseg::Text", "Surface Dice"),
                                            QT_TRANSLATE_NOOP("gynseg::Text", "Volume error"),
                                            QT_TRANSLATE_NOOP("gynseg::Text", "t-test"),
                                            QT_TRANSLATE_NOOP("gynseg::Text", "ANOVA"),
                                            QT_TRANSLATE_NOOP("gynseg::Text", "Fisher"),
                                            QT_TRANSLATE_NOOP("gynseg::Text", "chi-square"),
                                            QT_TRANSLATE_NOOP("gynseg::Text", "missing sequence"),
                                            QT_TRANSLATE_NOOP("gynseg::Text", "odd geometry"),
                                            QT_TRANSLATE_NOOP("gynseg::Text", "empty mask"),
                                            QT_TRANSLATE_NOOP("gynseg::Text", "same image")};

QString codeOf(const QStringList& wishes)
{
    for (const QString& wish : wishes) {
        const QLocale locale(wish);
        if (locale.language() == QLocale::Japanese)
            return "ja";
        if (locale.language() == QLocale::Chinese &&
            locale.script() == QLocale::SimplifiedHanScript)
            return "zh_CN";
        if (locale.language() == QLocale::English)
            break;
    }
    return "en";
}

} // namespace

QList<std::pair<QString, QString>> languages()
{
    return {{"en", "English"}, {"ja", "日本語"}, {"zh_CN", "简体中文"}};
}

QSettings userSettings()
{
    return {QSettings::IniFormat, QSettings::UserScope, "gynseg", "gynseg"};
}

void useLanguage()
{
    QString chosen = qEnvironmentVariable("GYNSEG_LANGUAGE");
    if (chosen.isEmpty())
        chosen = userSettings().value(languageSetting).toString();
    const QString code =
        codeOf(chosen.isEmpty() ? QLocale::system().uiLanguages() : QStringList{chosen});
    QCoreApplication* application = QCoreApplication::instance();
    application->setProperty(languageSetting, code);
    qputenv("GYNSEG_LANGUAGE", code.toUtf8()); // the decoder and the runner speak it too
    if (code == "en")
        return;
    for (const QString& file :
         {QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_" + code,
          ":/i18n/gynseg_" + code}) {
        if (auto* translator = new QTranslator(application); translator->load(file))
            QCoreApplication::installTranslator(translator);
    }
}

QString currentLanguage()
{
    const QString code = QCoreApplication::instance()->property(languageSetting).toString();
    return code.isEmpty() ? "en" : code;
}

QString term(const QString& word)
{
    return word.isEmpty() ? word : Text::tr(word.toUtf8().constData());
}

} // namespace gynseg
