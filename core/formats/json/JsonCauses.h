#pragma once

#include "core/io/FileError.h"

/// What can be wrong with JSON and its fields.
namespace beansnake::cause {

inline constexpr Cause expectedValue{
    QT_TRANSLATE_NOOP("FileErrorText", "Broken JSON: expected a value, but found %1."),
    {Fact::Character}};
inline constexpr Cause expectedKey{
    QT_TRANSLATE_NOOP("FileErrorText",
                      "Broken JSON: expected a key in straight double quotes, but found %1."),
    {Fact::Character}};
inline constexpr Cause expectedToken{
    QT_TRANSLATE_NOOP("FileErrorText", "Broken JSON: expected %1, but found %2."),
    {Fact::Wanted, Fact::Character}};
inline constexpr Cause expectedEnd{
    QT_TRANSLATE_NOOP("FileErrorText", "Broken JSON: expected the end of the file, but found %1."),
    {Fact::Character}};
inline constexpr Cause unclosedText{
    QT_TRANSLATE_NOOP("FileErrorText", "Broken JSON: this text has no closing quote on its line.")};
inline constexpr Cause unclosedComment{
    QT_TRANSLATE_NOOP("FileErrorText", "Broken JSON: this comment is never closed.")};
inline constexpr Cause badEscape{QT_TRANSLATE_NOOP(
    "FileErrorText", "Broken JSON: a control character or a wrong backslash escape in a text.")};
inline constexpr Cause tooDeep{
    QT_TRANSLATE_NOOP("FileErrorText", "The JSON is nested more than %1 levels deep."),
    {Fact::Max}};
inline constexpr Cause duplicateKey{
    QT_TRANSLATE_NOOP("FileErrorText", "The key “%1” is given twice."), {Fact::Key}};
inline constexpr Cause missingKey{QT_TRANSLATE_NOOP("FileErrorText", "The key “%1” is missing."),
                                  {Fact::Key}};
inline constexpr Cause notAnObject{
    QT_TRANSLATE_NOOP("FileErrorText", "Expected a JSON object, which begins with “{”.")};
inline constexpr Cause notText{
    QT_TRANSLATE_NOOP("FileErrorText", "“%1” needs text in double quotes, not %2."),
    {Fact::Key, Fact::Found}};
inline constexpr Cause notAList{
    QT_TRANSLATE_NOOP("FileErrorText", "“%1” must be a list in square brackets, not %2."),
    {Fact::Key, Fact::Found}};
inline constexpr Cause notAPair{
    QT_TRANSLATE_NOOP("FileErrorText", "Each entry of “%1” must be a list of two numbers, not %2."),
    {Fact::Key, Fact::Found}};
inline constexpr Cause badNumberExact{
    QT_TRANSLATE_NOOP("FileErrorText", "“%1” must be %2, not %3."),
    {Fact::Key, Fact::Min, Fact::Found}};
inline constexpr Cause badNumber{
    QT_TRANSLATE_NOOP("FileErrorText", "“%1” needs a whole number from %2 to %3, not %4."),
    {Fact::Key, Fact::Min, Fact::Max, Fact::Found},
    &badNumberExact};
inline constexpr Cause badKeyword{QT_TRANSLATE_NOOP("FileErrorText", "“%1” must be %2, not %3."),
                                  {Fact::Key, Fact::Wanted, Fact::Found}};
inline constexpr Cause textTooLong{
    QT_TRANSLATE_NOOP("FileErrorText", "“%1” is longer than %2 characters."),
    {Fact::Key, Fact::Max}};
inline constexpr Cause badCountExact{
    QT_TRANSLATE_NOOP("FileErrorText", "The number of entries in “%1” must be %2, not %3."),
    {Fact::Key, Fact::Min, Fact::Found}};
inline constexpr Cause badCount{
    QT_TRANSLATE_NOOP("FileErrorText",
                      "The number of entries in “%1” must be from %2 to %3, not %4."),
    {Fact::Key, Fact::Min, Fact::Max, Fact::Found},
    &badCountExact};
inline constexpr Cause repeatedEntry{QT_TRANSLATE_NOOP("FileErrorText", "“%1” holds %2 twice."),
                                     {Fact::Key, Fact::Found}};
inline constexpr Cause badMove{
    QT_TRANSLATE_NOOP("FileErrorText", "Move %1 of “%2” is %3. Moves are U, D, L and R."),
    {Fact::Number, Fact::Key, Fact::Character}};
inline constexpr Cause newerVersion{
    QT_TRANSLATE_NOOP("FileErrorText", "The file has “version” %1, so it needs a newer Beansnake."),
    {Fact::Found}};

} // namespace beansnake::cause
