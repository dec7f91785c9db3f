"""What a roster's columns mean, under the headings that people and systems give them."""

import re
from enum import Enum
from unicodedata import combining, normalize


class Role(Enum):
    """The values are shown by `ltgrade roster`."""

    STUDENT_ID = "student id"
    LOGIN = "login"
    EMAIL = "email"
    SYSTEM_ID = "another id"
    NAME = "name"
    FIRST_NAME = "first name"
    MIDDLE_NAME = "middle name"
    LAST_NAME = "last name"
    SECTION = "section"
    ENROLMENT = "role"
    STATUS = "status"
    HAS_LEFT = "mark of having left"
    PERMISSION = "permission level"


# The first of these that a student has becomes their id.
ID_PREFERENCE = (Role.STUDENT_ID, Role.LOGIN, Role.EMAIL, Role.SYSTEM_ID)

_HEADINGS = {
    Role.STUDENT_ID: """
        id, ids, sid, student id, student ids, student id number, student number, student no, student nr,
        student num, student code, id number, id no, id num, university id, campus id, school id, banner id,
        emplid, puid, uin, perm number, candidate number, candidate id, learner id, matriculation number,
        matric, matric no, matric number, registration number, registration no, reg no, roll number, roll no,
        enrolment number, enrollment number, sis id, sis user id, org defined id, stu id,
        matrikelnummer, matrikelnr, matrikel, matr nr, mat nr, mtknr, id nummer, studentennummer,
        studentnummer, studienummer, opiskelijanumero, matricule, numéro étudiant, numéro d'étudiant,
        no étudiant, n° étudiant, code étudiant, numéro d'identification, matrícula, matricola,
        número de id, número de estudiante, id de estudiante, id del estudiante, número de identificação,
        número de aluno, codice identificativo, numer indeksu, nr indeksu, nr albumu, öğrenci no,
        öğrenci numarası, номер студента, индивидуальный номер, 学号, 學號, 学籍番号, 学生番号, 학번""",
    Role.LOGIN: """
        login, logins, login id, login name, username, usernames, user, user id, uid, netid, account,
        sis login id, unikey, benutzername, anmeldename, kennung, benutzerkennung, identifiant,
        nom d'utilisateur, usuario, nombre de usuario, nome de usuário, nome utente, gebruikersnaam,
        användarnamn, brukernavn, логин, 用户名, ユーザ名, ユーザー名""",
    Role.EMAIL: """
        email, emails, mail, email address, email addresses, mail address, email id, student email,
        student email address, university email, school email, campus email, primary email,
        e-mail-adresse, mailadresse, e-mailadres, courriel, mél, adresse de courriel, adresse courriel,
        adresse e-mail, adresse mail, correo, correo electrónico, dirección de correo, endereço de email,
        indirizzo email, adres e-mail, e-post, e-postadress, e-postadresse, e-posta, sähköposti,
        адрес электронной почты, почта, 邮箱, 电子邮件, 电子邮箱, 電子郵件, メール, メールアドレス, 이메일""",
    Role.SYSTEM_ID: "former id, old id, previous id",
    Role.NAME: """
        name, names, full name, student, students, student name, student full name, display name,
        sortable name, last name first name, last first, first name last name, first name surname, learner,
        vollständiger name, nom, nom complet, nom prénom, étudiant, nombre, nombre completo, estudiante,
        alumno, nome, nome completo, aluno, naam, volledige naam, namn, navn, nimi, imię i nazwisko,
        ad soyad, фио, 姓名, 氏名, 名前, 이름, 성명""",
    Role.FIRST_NAME: """
        first name, first names, first, fname, given name, given names, given, forename, forenames,
        student first name, vorname, prénom, nombres, voornaam, förnamn, fornavn, etunimi, imię, имя, 名""",
    Role.MIDDLE_NAME: "middle name, middle names, middle, tussenvoegsel",
    Role.LAST_NAME: """
        last name, last, lname, surname, family name, family, student last name, nachname, familienname,
        nom de famille, apellido, apellidos, sobrenome, apelido, cognome, achternaam, efternamn, etternavn,
        efternavn, sukunimi, nazwisko, soyad, фамилия, 姓""",
    Role.SECTION: "section, sections, group, groups, gruppe, gruppen, groupe, groupes, grupo, grupos",
    Role.ENROLMENT: """
        role, roles, course role, user role, role name, enrollment type, enrolment type, rolle, rollen, rol,
        ruolo, papel""",
    Role.STATUS: """
        status, student status, enrollment status, enrolment status, enroll status, enrl status,
        enrollment state, registration status, reg status, course status, availability, statut, estado,
        stato, situação, teilnahmestatus, anmeldestatus""",
    Role.PERMISSION: "permission, permission level",
}
# WeBWorK's class list has its header in a comment.
_REMARK = re.compile(r"\((?:required|optional)\)|^# *field order:", re.IGNORECASE)


def heading_key(heading: str) -> str:
    """The heading without case, accents, spaces or punctuation: `E-Mail ` is `email`."""
    plain = normalize("NFKD", re.sub(r"(?<=\w) ?#", "number", _REMARK.sub("", heading))).casefold()
    return "".join(letter for letter in plain if letter.isalnum() and not combining(letter))


_ROLES = {heading_key(name): role for role, names in _HEADINGS.items() for name in names.split(",")}


def role_of(heading: str) -> Role | None:
    return _ROLES.get(heading_key(heading))


def is_heading(cell: str) -> bool:
    return len(cell) < 60 and role_of(cell) is not None
