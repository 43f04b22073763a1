//! Ukrainian nouns, whose endings depend on their role in a sentence and the number before them.

use super::Language;

/// The cases that the messages need. English names are the same in all of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Case {
    /// The subject, or an entry of a list.
    Nominative,
    /// After «проти», «від» or «немає», or for "of".
    Genitive,
    /// For "to", as in «допомога Казармам».
    Dative,
    /// The object, as in «збудуйте Катапульту».
    Accusative,
}

/// How many things a name stands for.
#[derive(Clone, Copy, Debug)]
pub enum Amount {
    One,
    /// Several, with no number before the name.
    Plural,
    /// The name follows this number.
    Count(u64),
}

/// A game's table of forms. Each name has a line of eight forms between commas: the four cases in
/// the singular, in the order of [`Case`], and then in the plural.
pub struct Nouns(pub &'static str);

impl Nouns {
    /// Returns the form of `name` for this case and amount. A name that the table lacks, such as a
    /// mod's, is not declined. It stands in quotation marks where it would have changed, as titles
    /// do in Ukrainian.
    pub fn form(&self, language: Language, name: &str, case: Case, amount: Amount) -> String {
        let (case, is_plural) = match amount {
            _ if language == Language::English => return name.to_owned(),
            Amount::One => (case, false),
            Amount::Plural => (case, true),
            Amount::Count(count) => after_number(case, count),
        };
        let column = 4 * usize::from(is_plural) + case as usize;
        let line = self.0.lines().find(|line| line.split(',').next() == Some(name));
        match line.and_then(|line| line.split(',').nth(column)) {
            Some(form) => form.to_owned(),
            None if column == 0 => name.to_owned(),
            None => format!("«{name}»"),
        }
    }
}

/// The three kinds of whole number that a noun agrees with: 1 and 21, 2 to 4, and the rest.
#[derive(Clone, Copy)]
pub enum Agreement {
    One,
    Few,
    Many,
}

impl Agreement {
    pub fn with(count: u64) -> Self {
        match (count % 100, count % 10) {
            (11..=14, _) => Self::Many,
            (_, 1) => Self::One,
            (_, 2..=4) => Self::Few,
            _ => Self::Many,
        }
    }
}

/// The case of a noun after a number, and whether it is plural.
fn after_number(case: Case, count: u64) -> (Case, bool) {
    match (Agreement::with(count), case) {
        (Agreement::One, _) => (case, false),
        // One says «найняти 2 Мечників», but «найняти 22 Мечники».
        (Agreement::Few, Case::Accusative) if count > 4 => (Case::Nominative, true),
        (Agreement::Many, Case::Nominative | Case::Accusative) => (Case::Genitive, true),
        _ => (case, true),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_agrees_with_its_case_and_its_number() {
        let nouns = Nouns("Кат,Ката,Кату,Ката,Кати,Катів,Катам,Катів");
        let forms = |name, case| {
            let form = |count| nouns.form(Language::Ukrainian, name, case, Amount::Count(count));
            [1, 2, 5, 12, 21, 22].map(form).join(" ")
        };
        assert_eq!(forms("Кат", Case::Nominative), "Кат Кати Катів Катів Кат Кати");
        assert_eq!(forms("Кат", Case::Accusative), "Ката Катів Катів Катів Ката Кати");
        assert_eq!(forms("Кат", Case::Dative), "Кату Катам Катам Катам Кату Катам");
        assert_eq!(forms("Ogre", Case::Nominative), "Ogre «Ogre» «Ogre» «Ogre» Ogre «Ogre»");
    }
}
