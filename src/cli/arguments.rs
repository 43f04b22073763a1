//! Builds the command line from the table of commands. clap leaves the values as text, so that a
//! wrong one gets the same message as it does in Discord.

use std::path::PathBuf;

use clap::{Arg, ArgAction, ArgGroup, ArgMatches, value_parser};

use crate::command::{Command, Games, Request};
use crate::param::{Kind, MOD};
use crate::phrase::{Choice, Language};

const ABOUT: &str = "Answers players' questions with a game's own arithmetic. With no command, runs the Discord bot";

pub fn program(games: &Games) -> clap::Command {
    let config = path("config", "The configuration file [default: config.toml, if there is one]");
    let mut program = clap::Command::new(env!("CARGO_PKG_NAME"))
        .version(env!("CARGO_PKG_VERSION"))
        .about(ABOUT)
        .arg(config.long("config").value_name("PATH").global(true));
    for command in games.commands() {
        let Some((group, name)) = command.id.split_once(' ') else {
            program = program.subcommand(question(command.id, command, games));
            continue;
        };
        if program.find_subcommand(group).is_none() {
            let about = command.messages.about(Language::English, group, None);
            let group = clap::Command::new(group).about(about).subcommand_required(true);
            program = program.subcommand(group.arg_required_else_help(true));
        }
        program = program
            .mut_subcommand(group, |parent| parent.subcommand(question(name, command, games)));
    }
    program.subcommand(mod_commands()).subcommands(operator_commands())
}

fn path(id: &'static str, help: &'static str) -> Arg {
    Arg::new(id).value_name("FILE").value_parser(value_parser!(PathBuf)).help(help)
}

fn switch(id: &'static str, help: &'static str) -> Arg {
    Arg::new(id).long(id).action(ArgAction::SetTrue).help(help)
}

/// Makes the subcommand for one of a game's commands, with its inputs, options and output flags.
fn question(name: &'static str, command: &Command, games: &Games) -> clap::Command {
    let about = |option| command.messages.about(Language::English, command.id, option);
    let inputs = command.inputs.iter().enumerate().map(|(at, input)| {
        let arg =
            Arg::new(input.id).value_name(input.id.to_uppercase()).help(about(Some(input.id)));
        let arg = arg.required(input.is_required).allow_hyphen_values(input.is_required || at == 0);
        if input.is_flag { arg.long(input.id) } else { arg }
    });
    let options = command.options.iter().map(|option| {
        if *option == MOD.any {
            return path(option.id, "A mod to play with: a folder, a zip, an .hpi or a .ufo")
                .long(option.id)
                .value_name("PATH");
        }
        let long = option.id.replace('_', "-");
        if let Some(file) = games.setting_files().find(|file| file.setting == *option) {
            let help = command.messages.about(Language::English, file.command, Some("file"));
            return path(option.id, "").long(long).help(help);
        }
        let default =
            option.default.map(|text| format!(" [default: {}]", text())).unwrap_or_default();
        let arg = Arg::new(option.id).long(long).help(about(Some(option.id)) + &default);
        let value = match *option.kind {
            Kind::Flag => {
                return arg.action(ArgAction::Set).num_args(0).default_missing_value("true");
            }
            Kind::Text | Kind::Name => option.id.to_uppercase(),
            Kind::Whole { .. } => "N".to_owned(),
            Kind::Decimal { .. } => "NUMBER".to_owned(),
            Kind::Seconds { .. } => "SECONDS".to_owned(),
            Kind::Percent { .. } => "PERCENT".to_owned(),
            Kind::Choice { ids, .. } => ids.join("|"),
        };
        // Coordinates may start with a minus.
        arg.value_name(value)
            .allow_negative_numbers(true)
            .allow_hyphen_values(*option.kind == Kind::Text && option.default.is_none())
    });
    let chart = path("chart", "Also write the picture: a PNG, or for a fight an animated GIF")
        .long("chart");
    clap::Command::new(name)
        .about(about(None))
        .args(inputs.chain(options))
        .args([language(), json()])
        .args(command.has_details.then(details))
        .args(command.has_chart.then_some(chart))
}

fn language() -> Arg {
    let language =
        Arg::new("lang").long("lang").value_name("LANG").value_parser(Language::IDS.to_vec());
    language.default_value("en").help("The language of the answer")
}

fn json() -> Arg {
    switch("json", "Print the answer as JSON")
}

fn details() -> Arg {
    switch("details", "Print the details in place of the summary").conflicts_with("json")
}

fn mod_commands() -> clap::Command {
    let paths = path("paths", "Folders, zips, .hpi, .ufo and .side.txt files that make one mod");
    let paths = paths.value_name("PATH").num_args(1..).required(true);
    let check = clap::Command::new("check").about("Say what a mod adds and changes");
    let pack = clap::Command::new("pack").about("Make a small upload from an installed mod");
    let out = path("out", "The zip to write").long("out").required(true);
    clap::Command::new("mod")
        .about("Check and pack mods")
        .subcommand_required(true)
        .arg_required_else_help(true)
        .subcommand(check.args([paths.clone(), language(), json(), details()]))
        .subcommand(pack.args([paths, out, language()]))
}

fn operator_commands() -> [clap::Command; 4] {
    let command = |name, about: &'static str| clap::Command::new(name).about(about);
    let id = |name, help: &'static str| {
        Arg::new(name).long(name).value_name("ID").value_parser(value_parser!(u64)).help(help)
    };
    [
        command("check", "Check the configuration and the database without connecting"),
        command("backup", "Copy the database to a new file; safe while the bot runs")
            .arg(path("file", "The copy to write").required(true)),
        command(
            "restore",
            "Put a backup in the database's place and keep the old file; stop the bot first",
        )
        .arg(path("file", "The backup").required(true)),
        command("forget", "Delete what is stored about a user or a server; stop the bot first")
            .arg(id(
                "user",
                "A user's Discord id: deletes their hangar, and their builds on every server",
            ))
            .arg(id("server", "A server's Discord id: deletes its settings, builds and mods"))
            .group(ArgGroup::new("whom").args(["user", "server"]).required(true)),
    ]
}

/// Returns the request and the subcommand's own arguments, or `None` if the subcommand does not
/// belong to a game.
pub fn request<'a>(games: &Games, matches: &'a ArgMatches) -> Option<(Request, &'a ArgMatches)> {
    let (name, matches) = matches.subcommand()?;
    let (id, matches) = match matches.subcommand() {
        Some((subcommand, matches)) => (format!("{name} {subcommand}"), matches),
        None => (name.to_owned(), matches),
    };
    // A path is not a `String`, so it is skipped here. The caller reads those files itself.
    let argument = |id: &str| matches.try_get_one(id).ok().flatten().cloned();
    Some((Request::from_arguments(games.command(&id)?, argument), matches))
}
